package io.jobsift.processors.incidents;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The time by which a stage's deadlines run. While records arrive it is theirs, so that working off a backlog
 * resolves nothing early; when none do, it is the wall clock's.
 */
final class StageClock {
    static final Duration TICK = Duration.ofSeconds(5);

    /** The earliest since the last tick. A stage that has just started may be behind without having read anything. */
    private @Nullable Instant recordTime = Instant.EPOCH;

    void saw(Instant time) {
        if (recordTime == null || time.isBefore(recordTime)) {
            recordTime = time;
        }
    }

    Instant tick(long wallMillis) {
        Instant now = requireNonNullElse(recordTime, Instant.ofEpochMilli(wallMillis));
        recordTime = null;
        return now;
    }
}
