package io.jobsift.search.indexer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class RetentionForecastTest {
    private static final Retention.Limit LIMIT = Retention.DEFAULT.logs();

    @Test
    void logsAreKeptUntilTheFirstOfTheirTwoLimits() {
        assertThat(RetentionForecast.keptFor(LIMIT.bytes() / 4, Duration.ofHours(6), LIMIT))
                .contains(Duration.ofDays(1));
        assertThat(RetentionForecast.keptFor(1000, Duration.ofHours(6), LIMIT)).contains(LIMIT.age());
        assertThat(RetentionForecast.keptFor(LIMIT.bytes(), Duration.ofMinutes(5), LIMIT))
                .isEmpty();
    }
}
