package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({"0, 0 s", "59.6, 1 min", "125, 2 min 5 s", "3600, 1 h", "7530, 2 h 5 min", "183600, 2 d 3 h", "-4, 0 s"
    })
    void aSpanHasItsTwoLargestUnits(double seconds, String words) {
        assertThat(Figures.span(seconds)).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({"-30, just now", "59, just now", "119, 1 min ago", "7199, 1 h ago", "259300, 3 d ago"})
    void anAgeIsRoundedDownAndNeverInTheFuture(long seconds, String words) {
        assertThat(Figures.age(Instant.EPOCH, Instant.EPOCH.plusSeconds(seconds)))
                .isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.012345, 0.0123", "2.5, 2.5", "40, 40", "12345.6, '12,346'"})
    void aDecimalKeepsThreeDigitsOrAllWholeOnes(double number, String words) {
        assertThat(Figures.decimal(number)).isEqualTo(words);
    }
}
