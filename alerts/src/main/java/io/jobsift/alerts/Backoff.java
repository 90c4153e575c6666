package io.jobsift.alerts;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** When a receiver that failed may be tried again. */
public final class Backoff {
    private static final Duration FIRST = Duration.ofMillis(250);
    private static final Duration LONGEST = Duration.ofSeconds(15);
    private static final Duration LONGEST_ASKED = Duration.ofMinutes(5);

    private Duration pause = FIRST;
    private Instant until = Instant.EPOCH;

    public void failed(Instant now, Duration asked) {
        until = now.plus(Collections.max(List.of(pause, Collections.min(List.of(asked, LONGEST_ASKED)))));
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST));
    }

    public void succeeded() {
        pause = FIRST;
        until = Instant.EPOCH;
    }

    /** Zero when it may be tried now. */
    public Duration remaining(Instant now) {
        return now.isBefore(until) ? Duration.between(now, until) : Duration.ZERO;
    }
}
