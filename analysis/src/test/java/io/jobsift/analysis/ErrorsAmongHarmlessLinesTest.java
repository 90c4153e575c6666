package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A harmless message speaks for its own lines, and not for an error that comes near it. */
final class ErrorsAmongHarmlessLinesTest {
    private static final String RULER = "-".repeat(74) + "\n";
    private static final String ERROR = "mesher: cannot read the grid\n";
    private static final String BOX = "WARNING: No preset parameters were found for the device that Open MPI\n";

    @ParameterizedTest
    @ValueSource(strings = {"Requirement already satisfied: six in /opt/py\n", "Loading required package: parallel\n"})
    void aScriptsRulerAndAHarmlessLineHideNoError(String harmless) {
        assertThat(answer(RULER + harmless + ERROR + "Done.\n", 0)).isEqualTo("INVALID application 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Requirement already satisfied: six in /opt/py\n", "Loading required package: parallel\n"})
    void norDoTheyHideAMildReason(String harmless) {
        String heading = "=".repeat(60) + "\n" + harmless;

        assertThat(answer(heading + "Only square grids can be refined\nDone.\n", 0))
                .isEqualTo("SUSPECT application 3");
        assertThat(answer(heading + "  Unknown keyword GRID\nDone.\n", 0)).endsWith("application 3");
    }

    @Test
    void aMissingCommandThatTheJobOutlivesHidesNoLaterError() {
        String heading = "=".repeat(60) + "\n/home/a/.bashrc: line 4: conda: command not found\nReading the grid\n";

        assertThat(answer(heading + ERROR + "Done.\n", 0)).startsWith("INVALID").endsWith(" 4");
    }

    @Test
    void anErrorThatIsPrintedIntoAHarmlessBoxCounts() {
        String detail = "  Error: cannot read the device's name\n";

        assertThat(answer(RULER + BOX + ERROR + RULER + "Done.\n", 0)).isEqualTo("INVALID application 3");
        assertThat(answer(RULER + BOX + detail + RULER + "Done.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void aWarningOfRTakesTheNextLineOnlyIfItsTextIsThere() {
        String head = "Warning message:\nIn refine(grid) :";

        assertThat(answer(head + " coarse cells\n" + ERROR + "Done.\n", 0)).isEqualTo("INVALID application 3");
        assertThat(answer(head + "\n  cannot use the coarse cells\nDone.\n", 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Turning off the heu",
                "INFO stage one is don",
                "Requirement already satisfied: six in /opt/p",
                "+ mesher fine gri",
                "  4.098   4.736   5.041   5.33"
            })
    void anErrorThatIsPrintedOntoAnUnfinishedLineCounts(String unfinished) {
        assertThat(List.of("ERROR: the grid is folded", "Error in refine: folded", "Cannot read the grid"))
                .allSatisfy(error -> assertThat(answer("Reading the grid\n" + unfinished + error + "\nDone.\n", 0))
                        .isEqualTo("INVALID application 2"));
    }

    @Test
    void aSentenceAfterTheDotsOfACheckIsAMessageOfItsOwn() {
        assertThat(answer("Checking the grid... unknown keyword GRID\nDone.\n", 0))
                .isEqualTo("INVALID application 1");
        assertThat(answer("checking for gzip... not found\nDone.\n", 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"INFO handling ValueError: none so far", "final trainError: 0.25"})
    void aNameThatEndsInErrorIsNoSecondMessage(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("VALID");
    }
}
