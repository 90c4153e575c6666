package io.jobsift.schemas;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * When the pipeline saw a job, by Kafka's clock.
 *
 * @param seen when the job first appeared; it never changes
 * @param lastOutput when its newest bytes were written, which for an old file is long before it was shipped
 */
public record Timing(
        Instant seen,
        Instant updated,
        @Nullable Instant ended,
        @Nullable Instant lastOutput) {}
