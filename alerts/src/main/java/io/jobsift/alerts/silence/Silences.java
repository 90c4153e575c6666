package io.jobsift.alerts.silence;

import io.jobsift.alerts.routing.Subject;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The silences read so far, expired ones too. One thread may apply records while others ask. */
public final class Silences {
    private static final Logger LOG = LoggerFactory.getLogger(Silences.class);

    private final Map<String, Silence> byId = new ConcurrentHashMap<>();

    /** Takes one record of the topic. */
    public void apply(@Nullable String id, byte @Nullable [] value) {
        if (id == null) {
            return;
        }
        if (value == null) {
            byId.remove(id);
            return;
        }
        try {
            byId.put(id, Json.read(value, Silence.class));
        } catch (FormatException e) {
            LOG.warn("Skipped a record of {}: {}", Topic.SILENCES.topicName(), e.getMessage());
        }
    }

    /** A silence holds from the moment it is read, whatever the clock of its author said. */
    public boolean mute(Incident incident, Instant now) {
        return holding(incident, now).isPresent();
    }

    public boolean mute(Report mailed, Instant now) {
        return holding(Subject.of(mailed), now).isPresent();
    }

    /** Of the silences that hold the incident back, the one that lasts longest. */
    public Optional<Silence> holding(Incident incident, Instant now) {
        return holding(Subject.of(incident), now);
    }

    private Optional<Silence> holding(Subject subject, Instant now) {
        return matching(subject).filter(silence -> !silence.expiredAt(now)).max(Comparator.comparing(Silence::until));
    }

    public boolean mutedWhenPublished(Incident incident) {
        Instant published = incident.updated();
        return matching(Subject.of(incident))
                .anyMatch(silence -> !silence.from().isAfter(published) && !silence.expiredAt(published));
    }

    List<Silence> all() {
        return byId.values().stream()
                .sorted(Comparator.comparing(Silence::from).thenComparing(Silence::id))
                .toList();
    }

    private Stream<Silence> matching(Subject subject) {
        return byId.values().stream().filter(silence -> silence.conditions().matches(subject));
    }
}
