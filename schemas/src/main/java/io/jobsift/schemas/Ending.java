package io.jobsift.schemas;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a job ended, as far as that is known.
 *
 * @param schedulerState in Slurm's words, such as {@code COMPLETED}, {@code TIMEOUT} or {@code OUT_OF_MEMORY}
 */
public record Ending(
        @Nullable Integer exitCode,
        @Nullable Integer signal,
        @Nullable String schedulerState,
        @Nullable Instant time) {
    public static final Ending UNKNOWN = new Ending(null, null, null, null);

    public static Ending ofExitCode(@Nullable Integer exitCode) {
        return new Ending(exitCode, null, null, null);
    }
}
