package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LogTextTest {
    @Test
    void dropsColourCodesAndShowsWhatWouldHideText() {
        assertThat(LogText.visible("\033[1;31mred\033[0m\ta\0b\rc\u202ed\r")).isEqualTo("red\ta␀b␍c\ufffdd");
    }

    @Test
    void marksWholeWordsInAnyCaseAndKeepsAllText() {
        assertThat(marked("Error: no errors, one ERROR", "error")).isEqualTo("[Error]: no errors, one [ERROR]");
    }

    @Test
    void marksPartOfAWordThatAWildcardFound() {
        assertThat(marked("corrupted size", "corrupt")).isEqualTo("[corrupt]ed size");
    }

    @Test
    void joinsMarksThatOverlap() {
        assertThat(marked("out of memory", "out of", "of memory")).isEqualTo("[out of memory]");
    }

    private static String marked(String text, String... words) {
        return LogText.highlight(text, List.of(words)).stream()
                .map(piece -> piece.marked() ? "[" + piece.text() + "]" : piece.text())
                .collect(Collectors.joining());
    }
}
