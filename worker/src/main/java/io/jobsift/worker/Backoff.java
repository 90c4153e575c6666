package io.jobsift.worker;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** When something that failed may be tried again. The pause doubles with each failure. */
public final class Backoff {
    private static final Duration LONGEST_ASKED = Duration.ofMinutes(5);

    private final Duration first;
    private final Duration longest;
    private Duration pause;
    private Instant until = Instant.EPOCH;

    public Backoff(Duration first, Duration longest) {
        this.first = first;
        this.longest = longest;
        this.pause = first;
    }

    public void failed(Instant now, Duration asked) {
        until = now.plus(Collections.max(List.of(pause, Collections.min(List.of(asked, LONGEST_ASKED)))));
        pause = Collections.min(List.of(pause.multipliedBy(2), longest));
    }

    public void succeeded() {
        pause = first;
        until = Instant.EPOCH;
    }

    /** Zero when it may be tried now. */
    public Duration remaining(Instant now) {
        return now.isBefore(until) ? Duration.between(now, until) : Duration.ZERO;
    }
}
