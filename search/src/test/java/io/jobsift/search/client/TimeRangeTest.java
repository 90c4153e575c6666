package io.jobsift.search.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeRangeTest {
    private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");

    @ParameterizedTest
    @CsvSource({
        "90s,2026-03-01T11:58:30Z",
        "now-2h,2026-03-01T10:00:00Z",
        "1w,2026-02-22T12:00:00Z",
        "2026-02-03,2026-02-03T00:00:00Z",
        "2026-02-03 04:05,2026-02-03T04:05:00Z",
        "2026-02-03 4:05:06 +02:00,2026-02-03T02:05:06Z",
        "2026-02-03T04:05,2026-02-03T04:05:00Z",
        "2026-02-03T04:05+02:00,2026-02-03T02:05:00Z"
    })
    void readsAgesAndTimes(String text, Instant time) {
        assertThat(TimeRange.parse(text, "", NOW)).isEqualTo(new TimeRange(time, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "yesterday", "2026-02-30", "99999999999d", "+999999999-01-01T00:00Z"})
    void namesWhatIsNotATime(String text) {
        assertThatThrownBy(() -> TimeRange.parse(text, null, NOW))
                .isInstanceOf(QueryException.class)
                .hasMessageContaining(text);
    }

    @Test
    void refusesARangeThatRunsBackwards() {
        assertThatThrownBy(() -> TimeRange.parse("1h", "2h", NOW)).hasMessageContaining("before it begins");
    }
}
