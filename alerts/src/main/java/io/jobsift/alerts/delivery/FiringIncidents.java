package io.jobsift.alerts.delivery;

import io.jobsift.alerts.message.IncidentChange;
import io.jobsift.alerts.message.IncidentChange.Told;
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
        Told told = told(incident);
        boolean ends = incident.status() == Incident.Status.RESOLVED && firing.containsKey(incident.id());
        boolean tell = ends ? told != null : (isFor(incident, told) && !silences.mute(incident, now));
        return tell ? Optional.of(new IncidentChange(incident, told)) : Optional.empty();
    }

    /** The receiver has been told of this change. */
    void delivered(Incident incident, Instant now) {
        put(incident, new Told(incident, now));
    }

    /** The receiver has not been told of this change. */
    void passed(Incident incident) {
        put(incident, told(incident));
    }

    /** A change that was handled before this process took over. */
    void replayed(Incident incident) {
        Told told = told(incident);
        put(
                incident,
                isFor(incident, told) && !silences.mutedWhenPublished(incident)
                        ? new Told(incident, incident.updated())
                        : told);
    }

    /** One that still fires and should be told now, because a silence has ended or the receiver is new. */
    Optional<IncidentChange> owed(Instant now) {
        return firing.values().stream()
                .filter(entry -> entry.told() == null
                        || !entry.latest().equals(entry.told().incident()))
                .flatMap(entry -> changeOf(entry.latest(), now).stream())
                .findFirst();
    }

    /** What the receiver should go on holding for firing. */
    List<Incident> standing(Instant now) {
        return firing.values().stream()
                .filter(entry -> !silences.mute(entry.latest(), now))
                .flatMap(entry -> Stream.ofNullable(entry.told()))
                .map(Told::incident)
                .toList();
    }

    private boolean isFor(Incident incident, @Nullable Told told) {
        return routed.test(incident) || (told != null && incident.coveredBy() == null);
    }

    private @Nullable Told told(Incident incident) {
        Entry entry = firing.get(incident.id());
        return entry == null ? null : entry.told();
    }

    private void put(Incident latest, @Nullable Told told) {
        if (latest.status() == Incident.Status.FIRING) {
            firing.put(latest.id(), new Entry(latest, told));
        } else {
            firing.remove(latest.id());
        }
    }

    private record Entry(Incident latest, @Nullable Told told) {}
}
