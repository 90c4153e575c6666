package io.jobsift.search.indexer;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.search.client.Index;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RetentionEnforcerTest {
    private static final Instant NOW = Instant.parse("2026-03-10T12:00:00Z");

    private static List<Integer> dropped(int ageInDays, long bytes, int... daysOfMarch) {
        List<RetentionEnforcer.Day> days = IntStream.of(daysOfMarch)
                .mapToObj(day -> new RetentionEnforcer.Day("index", LocalDate.of(2026, 3, day), 100))
                .toList();
        return RetentionEnforcer.pastLimit(days, new Retention.Limit(Duration.ofDays(ageInDays), bytes), NOW).stream()
                .map(day -> day.date().getDayOfMonth())
                .toList();
    }

    @Test
    void dropsADayOnlyWhenAllOfItIsTooOld() {
        assertThat(dropped(2, 1000, 6, 7, 8, 9, 10)).containsExactly(7, 6);
    }

    @Test
    void dropsTheOldestDaysUntilTheRestFit() {
        assertThat(dropped(30, 250, 7, 8, 9, 10)).containsExactly(8, 7);
    }

    @Test
    void neverDropsTheDayThatIsBeingWrittenForItsSize() {
        assertThat(dropped(30, 1, 9, 10, 11)).containsExactly(9);
    }

    @Test
    void leavesAloneAnIndexThatItDidNotName() {
        assertThat(Index.LOGS.dayOf("jobsift-logs-2020.01.01-restored")).isEmpty();
        assertThat(Index.LOGS.dayOf(Index.LOGS.nameAt(NOW))).contains(LocalDate.of(2026, 3, 10));
    }
}
