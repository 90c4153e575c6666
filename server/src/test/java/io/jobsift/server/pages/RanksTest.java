package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RanksTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|''",
                "3|rank 3",
                "0-95,97|ranks 0–95, 97",
                "4-7,0-3,2-5|ranks 0–7",
                "1,3,5,7,9,11,13|ranks 1, 3, 5, 7, 9, 11, …"
            })
    void namesRanksAsFewRanges(String ranks, String words) {
        assertThat(Ranks.parse(ranks).text()).isEqualTo(words);
    }
}
