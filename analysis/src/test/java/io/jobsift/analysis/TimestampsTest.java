package io.jobsift.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.Timestamps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TimestampsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-01-31 23:59:00   | 2026-02-01 00:01:00.5 | 120.5
            20260131-23:59:00     | 20260201-00:01:00     | 120
            Jan 31 23:59:00       | Feb  1 00:01:00       | 120
            01/05/2026 12:59:00 PM | 01/05/2026 01:01:00 PM | 120
            [9:59:00]             | [10:01:00]            | 120
            """)
    void theTimeBetweenTwoLinesIsRead(String earlier, String later, double seconds) {
        assertThat(Timestamps.seconds(Line.of(later + " step 2")) - Timestamps.seconds(Line.of(earlier + " step 1")))
                .isEqualTo(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026年 1月 5日 月曜日 10時00分00秒 JST", "2026년 01월 05일 월요일 10시 00분 00초 KST"})
    void anEastAsianDateClosesAJobAsAnyDateDoes(String date) {
        String work = "Reading the grid\nRefining the grid\ncells: 12\nfaces: 30\nedges: 50\n";

        assertThat(Logs.answer(work + date + "\n", null)).isEqualTo("VALID");
        assertThat(Logs.answer(work, null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aDateThatDoesNotShowWhichPartIsWhichGivesNoTime() {
        assertThat(Timestamps.seconds(Line.of("05/01/26 10:00:00 step 1"))).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"12 0:00:05 0.53", "0:00:05 to go", "1.5 10:00:00 0.53", "120/500 00:01:05 loss 0.5"})
    void numbersBeforeADurationAreNoDate(String text) {
        assertThat(Line.of(text).message()).isEqualTo(text);
    }
}
