package io.jobsift.analysis.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class LexiconTest {
    private static final List<String> PIECES = List.of(
            "error", "Failed", "A", "_", "/", "-", "--", "#", "0", ".", "...", "'", "\"", "’", ":", " ", "(", "~", "+",
            "é", "😀");

    @Property(tries = 20_000, seed = "13")
    void anyTextIsScoredAndSpacesAroundItChangeNothing(@ForAll long seed) {
        Random random = new Random(seed);
        String text = Stream.generate(() -> PIECES.get(random.nextInt(PIECES.size())))
                .limit(random.nextInt(8))
                .collect(Collectors.joining());

        assertThat(Lexicon.read("so " + text).failure())
                .as(text)
                .isEqualTo(Lexicon.read(" so  " + text).failure());
        assertThat(Lexicon.read(text).closing()).isLessThan(Grades.CLOSES_RUN);
    }

    @Test
    void aWordInAPathANameOrAQuotationReportsNothing() {
        assertThat(Lexicon.read("reading logs/error.txt with on_error and 'cannot fail'")
                        .failure())
                .isLessThan(Grades.DOUBT);
        assertThat(Lexicon.read("JOB_FAILED").failure()).isGreaterThanOrEqualTo(Grades.ERROR);
    }
}
