package io.jobsift.bench.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TrendTest {
    @Test
    void fillingUpAtTheStartIsFlat() {
        assertThat(Trend.ofMeans(List.of(10L, 60L, 100L, 104L, 99L, 103L)).isFlat())
                .isTrue();
    }

    @Test
    void steadyGrowthIsNotFlat() {
        assertThat(Trend.ofMeans(List.of(10L, 20L, 30L, 40L, 50L, 60L)).isFlat())
                .isFalse();
    }

    @Test
    void nothingMeasuredIsNotFlat() {
        assertThat(Trend.ofMeans(List.of(0L, 0L, 0L)).isFlat()).isFalse();
    }
}
