package io.jobsift.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackoffTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");

    private final Backoff backoff = new Backoff(Duration.ofMillis(250), Duration.ofSeconds(15));

    @Test
    void doublesUpToALimitAndStartsOverAfterASuccess() {
        assertThat(IntStream.range(0, 8)
                        .mapToObj(_attempt -> pauseAfterFailure(Duration.ZERO).toMillis()))
                .containsExactly(250L, 500L, 1000L, 2000L, 4000L, 8000L, 15_000L, 15_000L);
        backoff.succeeded();
        assertThat(backoff.remaining(NOON)).isZero();
        assertThat(pauseAfterFailure(Duration.ZERO)).hasMillis(250);
    }

    @Test
    void waitsAsLongAsTheReceiverAsksWithinReason() {
        assertThat(pauseAfterFailure(Duration.ofSeconds(40))).hasSeconds(40);
        assertThat(pauseAfterFailure(Duration.ofDays(1))).hasMinutes(5);
    }

    private Duration pauseAfterFailure(Duration asked) {
        backoff.failed(NOON, asked);
        return backoff.remaining(NOON);
    }
}
