package io.jobsift.protocol;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import java.time.Instant;

/**
 * A chunk without its overlap, on {@link Topic#LOGS}. A source's blocks, by offset, are its bytes.
 *
 * @param firstLine the number, from 1, of the line in which the first byte lies
 * @param newlines how many lines end in the block
 * @param time when Kafka took the chunk; it chooses the index
 */
@SuppressWarnings("ArrayRecordComponent") // Copying each block would double the cost of storing it.
public record LogBlock(
        JobId job,
        Source source,
        long offset,
        long firstLine,
        int newlines,
        Instant time,
        @JsonIgnore byte[] bytes) {
    public LogBlock {
        requireNonNull(job, "job");
        requireNonNull(source, "source");
        requireNonNull(time, "time");
    }
}
