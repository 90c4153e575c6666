package io.jobsift.schemas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArrayTasksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3-5,11     | 4
            1,3,5-7    | 5
            0-99998:2  | 50000
            7          | 1
            ''         | 0
            """)
    void theIndicesGiveTheSameTextAgain(String text, int count) {
        BitSet indices = new ArrayTasks(text).indices();

        assertThat(indices.cardinality()).isEqualTo(count);
        assertThat(Json.text(ArrayTasks.of(indices))).isEqualTo('"' + text + '"');
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,", "5-3", "1-9:0", "0-9999999", "0-9,0-9", "1-3,..."})
    void otherTextIsRefused(String text) {
        assertThatThrownBy(() -> new ArrayTasks(text)).hasMessageContaining("3-5,11");
    }
}
