package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message of one job in one minute, on {@link Topic#EVENTS} under its id. Counts are absolute.
 *
 * @param version rises with every change
 * @param time when Kafka took the first occurrence in this minute; it never changes, and chooses the index
 * @param text the message without its prefixes
 * @param template the message with numbers, addresses and ids masked
 * @param folded it stands for the variants of its template beyond the cap, and {@code text} is one of them
 * @param count lines
 * @param host those that printed it, at most 64
 * @param pid at most 64
 * @param rank as inclusive ranges, at most 256
 */
public record Event(
        int schema,
        String id,
        long version,
        String key,
        String cluster,
        String job,
        int attempt,
        @Nullable String owner,
        Instant time,
        String text,
        String template,
        boolean folded,
        long count,
        String source,
        long line,
        int processes,
        List<String> host,
        List<Integer> pid,
        List<Range> rank,
        @Nullable String rule,
        @Nullable CauseKind kind,
        @Nullable Role role) {
    public static final int SCHEMA = 1;

    /** The template of the folded event that counts a job's messages beyond the cap on templates. */
    public static final String OTHER_TEMPLATES = "(other messages)";

    public Event {
        requireNonNull(id, "id");
        requireNonNull(key, "key");
        requireNonNull(time, "time");
        requireNonNull(text, "text");
        host = List.copyOf(host);
        pid = List.copyOf(pid);
        rank = List.copyOf(rank);
    }

    /** Whether a host's kernel said it, in which case {@code line} is no line of a job's log. */
    public boolean fromKernel() {
        return source.startsWith(Finding.KERNEL);
    }

    /** In the shape of OpenSearch's {@code integer_range}. */
    public record Range(int gte, int lte) {}
}
