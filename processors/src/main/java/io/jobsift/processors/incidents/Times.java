package io.jobsift.processors.incidents;

import java.time.Duration;
import java.time.Instant;

/** Arithmetic on times that may come out of order, as those of different partitions do. */
final class Times {
    private Times() {}

    static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }

    /** What is left at {@code now} of a count of 1 at {@code then}, when counts fade over {@code memory}. */
    static double fading(Instant then, Instant now, Duration memory) {
        return Math.exp(-(double) Math.max(0, now.toEpochMilli() - then.toEpochMilli()) / memory.toMillis());
    }

    static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }
}
