package io.jobsift.schemas;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What another shipper sends to {@link Topic#LINES}: a line of a job's output, its start, its end, or several of these.
 *
 * @param schema absent means 1
 * @param submitted epoch milliseconds, as in {@link JobId}
 * @param source the file or stream; each host's is a source of its own
 * @param keyedByOwner it is for its owner's job alone, and never gives an owner to a job that has none
 */
public record JobLine(
        @Nullable Integer schema,
        @Nullable String cluster,
        String job,
        long submitted,
        int attempt,
        @Nullable String owner,
        @Nullable String host,
        @Nullable String source,
        @Nullable String text,
        @Nullable Start start,
        @Nullable Ending end,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean keyedByOwner) {
    public static final int SCHEMA = 1;
    public static final String DEFAULT_CLUSTER = "local";

    public JobLine {
        if (schema != null && schema != SCHEMA) {
            throw new IllegalArgumentException("Schema " + schema + " is unknown; this release reads " + SCHEMA);
        }
        if (job == null || job.isEmpty() || (cluster != null && cluster.isEmpty())) {
            throw new IllegalArgumentException("It needs a \"job\", and \"cluster\" cannot be empty");
        }
        if (text == null && start == null && end == null) {
            throw new IllegalArgumentException("It needs one of \"text\", \"start\" and \"end\"");
        }
        if (Stream.of(cluster, job, owner, host, source)
                .anyMatch(name -> name != null && name.length() > JobId.LONGEST_NAME)) {
            throw new IllegalArgumentException("A name has at most " + JobId.LONGEST_NAME + " characters");
        }
    }

    public JobLine(
            @Nullable Integer schema,
            @Nullable String cluster,
            String job,
            long submitted,
            int attempt,
            @Nullable String owner,
            @Nullable String host,
            @Nullable String source,
            @Nullable String text,
            @Nullable Start start,
            @Nullable Ending end) {
        this(schema, cluster, job, submitted, attempt, owner, host, source, text, start, end, false);
    }

    public JobId id() {
        return new JobId(requireNonNullElse(cluster, DEFAULT_CLUSTER), job, submitted, attempt, owner);
    }

    public JobLine withText(String newText) {
        return new JobLine(
                schema, cluster, job, submitted, attempt, owner, host, source, newText, start, end, keyedByOwner);
    }

    /** What reports call the source, such as {@code n012/stderr}. */
    public String sourceName() {
        return (host == null ? "" : host + "/") + requireNonNullElse(source, "output");
    }

    /** The parts of {@link JobInfo}, each of which may be left out. */
    public record Start(
            @Nullable String name,
            @Nullable List<String> hosts,
            @Nullable Integer size,
            @Nullable Long timeLimitSeconds,
            @Nullable Instant time) {
        public Start {
            hosts = hosts == null ? null : List.copyOf(hosts);
        }

        public JobInfo info() {
            return new JobInfo(name, requireNonNullElse(hosts, List.of()), size, timeLimitSeconds, time);
        }
    }
}
