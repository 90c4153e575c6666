package io.jobsift.server.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An incident as the API gives it: its own fields, and {@code silenced}.
 *
 * @param silenced null unless a silence holds back its notifications now
 */
public record ListedIncident(
        @JsonUnwrapped Incident incident, @Nullable Silenced silenced) {
    /** It leaves out the reason and the conditions, which may speak of other people's jobs. */
    public record Silenced(String id, String by, Instant until) {}

    static ListedIncident of(Incident incident, Silences silences) {
        return new ListedIncident(
                incident,
                silences.holding(incident, Instant.now())
                        .map(silence -> new Silenced(silence.id(), silence.by(), silence.until()))
                        .orElse(null));
    }
}
