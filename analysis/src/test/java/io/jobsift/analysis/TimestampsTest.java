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
    @ValueSource(
            strings = {
                "2026年 1月 5日 月曜日 10時00分00秒 JST",
                "2026년 01월 05일 월요일 10시 00분 00초 KST",
                "2026. 01. 05. (월) 10:00:00 KST",
                "Mon Jan  5 10:00:00 HKT 2026",
                "Mon Jan  5 10:00:00 -03 2026",
                "Mon 15 Jan 10:00:00 +08 2026",
                "Mo 5. Jan 10:00:00 CET 2026",
                "lun. 05 janv. 2026 10:00:00 CET",
                "lun ene  5 10:00:00 CET 2026",
                "lun 5 gen 2026, 10:00:00, CET",
                "Пн 05 янв 2026 10:00:00 MSK",
                "Monday 05 January 2026 10:00:00 AM IST",
                "05 January 2026 10:00:00 AM"
            })
    void aDateClosesAJobInAnyLocaleAndZone(String date) {
        String work = "Reading the grid\nRefining the grid\ncells: 12\nfaces: 30\nedges: 50\n";

        assertThat(Logs.answer(work + date + "\n", null)).isEqualTo("VALID");
        assertThat(Logs.answer(date + "\n" + work, null)).isEqualTo("UNKNOWN");
        assertThat(Logs.answer("Reading the grid\n" + date + "\n", null)).isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Run 3 of 5 10:00:00 AM", "FAIL 05 Jan 2026 10:00:00 CET", "Grid 5 time 12 00:10:00 33"})
    void aLineThatOnlyLooksLikeADateClosesNothing(String line) {
        assertThat(Logs.answer("Reading the grid\ncells: 12\nfaces: 30\nedges: 50\nwalls: 4\n" + line + "\n", null))
                .isNotEqualTo("VALID");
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
