package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that a person should hear of once, on {@link Topic#INCIDENTS} under its id.
 *
 * @param revision rises with every change
 * @param jobs their ids, at most 100, in the order of {@code keys}
 * @param jobCount all of them
 * @param owners of the jobs
 * @param text one or two plain sentences; it may quote log text
 * @param url its page, which {@code notify} fills in
 * @param suggestion a command for a person to consider, such as draining a host
 * @param coveredBy the fleet incident that stands in for this one's notifications
 */
public record Incident(
        int schema,
        String id,
        long revision,
        Status status,
        Scope scope,
        String cluster,
        List<String> jobs,
        List<String> keys,
        int jobCount,
        List<String> hosts,
        List<String> owners,
        CauseKind kind,
        String rule,
        String text,
        @Nullable String url,
        @Nullable String suggestion,
        @Nullable String coveredBy,
        Instant started,
        Instant updated) {
    public static final int SCHEMA = 1;

    public Incident {
        requireNonNull(id, "id");
        requireNonNull(status, "status");
        requireNonNull(scope, "scope");
        requireNonNull(kind, "kind");
        requireNonNull(text, "text");
        requireNonNull(started, "started");
        requireNonNull(updated, "updated");
        jobs = List.copyOf(jobs);
        keys = List.copyOf(keys);
        hosts = List.copyOf(hosts);
        owners = List.copyOf(owners);
    }

    public enum Status {
        FIRING,
        RESOLVED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public enum Scope {
        JOB,
        HOST,
        FLEET;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
