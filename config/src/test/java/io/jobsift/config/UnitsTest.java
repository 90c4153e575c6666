package io.jobsift.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class UnitsTest {
    @ParameterizedTest
    @CsvSource({"30s, PT30S", "10m, PT10M", "12h, PT12H", "7 d, P7D", "4w, P28D"})
    void readsEveryUnitOfTime(String text, Duration expected) {
        assertThat(Units.duration(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0s", "5", "-1h", "1.5h", "4W", "1h30m", "9999999w"})
    void refusesWhatIsNoTimeAboveZero(String text) {
        assertThatThrownBy(() -> Units.duration(text)).hasMessageContaining("such as 30s");
    }

    @Test
    void readsSizesInPowersOfTwo() {
        assertThat(Units.size("500MiB")).isEqualTo(500L << 20);
        assertThat(Units.size("999999TiB")).isEqualTo(999_999L << 40);
        assertThatThrownBy(() -> Units.size("20GB")).hasMessageContaining("such as 500MiB");
    }
}
