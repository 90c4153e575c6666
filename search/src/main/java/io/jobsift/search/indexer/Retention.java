package io.jobsift.search.indexer;

import io.jobsift.search.client.Index;
import java.time.Duration;

/**
 * How long OpenSearch keeps things.
 *
 * @param reports of jobs and incidents, counted from their last change
 */
public record Retention(Limit events, Limit logs, Duration reports) {
    private static final long GIB = 1L << 30;

    public static final Retention DEFAULT = new Retention(
            new Limit(Duration.ofDays(30), 10 * GIB), new Limit(Duration.ofDays(14), 20 * GIB), Duration.ofDays(365));

    public Retention {
        if (reports.isNegative() || reports.isZero()) {
            throw new IllegalArgumentException("Reports must be kept for longer than " + reports);
        }
    }

    Duration age(Index index) {
        return switch (index) {
            case EVENTS -> events.age();
            case LOGS -> logs.age();
            case JOBS, INCIDENTS -> reports;
        };
    }

    /** Whole days are dropped, oldest first, once they are past either limit. The newest is never dropped for size. */
    public record Limit(Duration age, long bytes) {
        public Limit {
            if (age.isNegative() || age.isZero() || bytes <= 0) {
                throw new IllegalArgumentException("A retention's age and size must be more than zero");
            }
        }
    }
}
