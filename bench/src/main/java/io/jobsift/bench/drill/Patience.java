package io.jobsift.bench.drill;

import java.io.IOException;
import java.time.Duration;

/** Waits for a condition, with an end. */
final class Patience {
    private static final Duration LIMIT = Duration.ofMinutes(5);
    private static final long POLL_MILLIS = 200;

    private Patience() {}

    /** Throws if five minutes pass first. */
    static void await(String what, Condition condition) throws IOException, InterruptedException {
        if (!within(LIMIT, condition)) {
            throw new IOException("Gave up waiting for " + what);
        }
    }

    static boolean within(Duration limit, Condition condition) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!condition.holds()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            Thread.sleep(POLL_MILLIS);
        }
        return true;
    }

    interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }
}
