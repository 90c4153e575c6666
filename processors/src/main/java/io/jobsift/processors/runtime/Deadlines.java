package io.jobsift.processors.runtime;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How long the pipeline waits before it draws a conclusion from silence.
 *
 * @param close after a job's end, with no further bytes, until its report is final although something is missing
 * @param lost without a sign of a running job's shipper, until the job is {@code lost}
 * @param stall the shortest silence that can count as a stall
 * @param expiry after its last record, until all state of a job is dropped; it must outlast any spool
 */
public record Deadlines(Duration close, Duration lost, Duration stall, Duration expiry) {
    public static final Deadlines DEFAULT =
            new Deadlines(Duration.ofMinutes(2), Duration.ofMinutes(3), Duration.ofMinutes(10), Duration.ofDays(14));

    public Deadlines {
        for (Duration deadline : List.of(close, lost, stall, expiry)) {
            if (deadline.isNegative() || deadline.isZero()) {
                throw new IllegalArgumentException("A deadline must be longer than zero, not " + deadline);
            }
        }
    }

    /** The finest that a clock must be for these deadlines, up to {@code longest}. */
    public Duration resolution(Duration longest) {
        Duration shortest = Collections.min(List.of(close, lost, stall));
        return Collections.max(
                List.of(Duration.ofMillis(100), Collections.min(List.of(longest, shortest.dividedBy(4)))));
    }
}
