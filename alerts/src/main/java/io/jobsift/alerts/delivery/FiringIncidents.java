package io.jobsift.alerts.delivery;

import io.jobsift.alerts.message.IncidentChange;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The firing incidents, and what one receiver has heard of each. A receiver that was told of an incident is told of
 * its end, whatever silence or fleet incident came between; one that was not told hears nothing of the end either.
 */
public final class FiringIncidents {
    private final Predicate<Incident> routed;
    private final Silences silences;
    private final Map<String, Entry> firing = new LinkedHashMap<>();

    public FiringIncidents(Predicate<Incident> routed, Silences silences) {
        this.routed = routed;
        this.silences = silences;
    }

    /** What to tell of this change, if anything. */
    Optional<IncidentChange> changeOf(Incident incident, Instant now) {
        Incident told = told(incident);
        boolean ends = incident.status() == Incident.Status.RESOLVED && firing.containsKey(incident.id());
        boolean tell = ends ? told != null : (isFor(incident, told) && !silences.mute(incident, now));
        return tell ? Optional.of(new IncidentChange(incident, told)) : Optional.empty();
    }

    /** The receiver has been told of this change. */
    void delivered(Incident incident) {
        put(incident, incident);
    }

    /** The receiver has not been told of this change. */
    void passed(Incident incident) {
        put(incident, told(incident));
    }

    /** A change that was handled before this process took over. */
    void replayed(Incident incident) {
        Incident told = told(incident);
        put(incident, isFor(incident, told) && !silences.mutedWhenPublished(incident) ? incident : told);
    }

    /** One that still fires and should be told now, because a silence has ended or the receiver is new. */
    Optional<IncidentChange> owed(Instant now) {
        return firing.values().stream()
                .filter(entry -> !entry.latest().equals(entry.told()))
                .flatMap(entry -> changeOf(entry.latest(), now).stream())
                .findFirst();
    }

    /** What the receiver should go on holding for firing. */
    List<Incident> standing(Instant now) {
        return firing.values().stream()
                .filter(entry -> !silences.mute(entry.latest(), now))
                .flatMap(entry -> Stream.ofNullable(entry.told()))
                .toList();
    }

    private boolean isFor(Incident incident, @Nullable Incident told) {
        return incident.coveredBy() == null && (told != null || routed.test(incident));
    }

    private @Nullable Incident told(Incident incident) {
        Entry entry = firing.get(incident.id());
        return entry == null ? null : entry.told();
    }

    private void put(Incident latest, @Nullable Incident told) {
        if (latest.status() == Incident.Status.FIRING) {
            firing.put(latest.id(), new Entry(latest, told));
        } else {
            firing.remove(latest.id());
        }
    }

    private record Entry(Incident latest, @Nullable Incident told) {}
}
