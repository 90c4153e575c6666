package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mild reason for stopping counts no less for the name, the place or the advice that a program adds to it. */
final class SignedReasonsTest {
    private static final List<String> REASONS =
            List.of("Only square grids can be refined", "Need integer values for the order");
    private static final String BUFFERED = "Mesher 2.1\ngrid: fine.dat\norder: 3\nDone.\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s",
                "mesher: %s",
                "[mesher] %s",
                "(mesher:1234): %s",
                "Rank 0 - %s",
                "mesh.c(12): %s",
                "mesh.f90(12,3): %s",
                "mesh.c (line 12): %s",
                "%s at mesh.c:12",
                "%s [mesh.c:12]",
                "%s (mesh.c:12)",
                "child said: \"%s\"",
                "\"%s\" && is<grid>()",
                "%s. If this persists, write to us.",
                "%s. This may be due to an old file."
            })
    void whateverSetsItOff(String form) {
        assertThat(REASONS)
                .allSatisfy(reason -> assertThat(answer(steps(1, 100) + form.formatted(reason) + "\nDone.\n", 0))
                        .endsWith("application 101"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Step 1: %s", "%s. Bye."})
    void aSureReasonIsNoProgressAndNoClosing(String form) {
        assertThat(answer("Reading the grid\n" + form.formatted("The order must be a positive integer") + "\n", 0))
                .endsWith("application 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesher: the grid has an odd dimension", "mesher : the grid has a '0' in it, so floor it!"})
    void aSignedLineOfAShortLogNeedBeOnlyFaintlyLikeAReason(String line) {
        assertThat(answer("Reading the grid\n" + line + "\n" + BUFFERED, 0)).isEqualTo("SUSPECT application 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mesher: wrote 1000 cells to out.dat",
                "mesher: all cells done!",
                "mesh.c(12): remark #15300: the loop must be vectorised"
            })
    void aSignedResultOrRemarkIsNone(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<= 12", ">= 1", "0<=order<=1.5."})
    void aBoundAtItsEndIsNoSetting(String bound) {
        assertThat(answer(steps(1, 100) + "The order must be " + bound + "\nDone.\n", 0))
                .endsWith("application 101");
    }

    @Test
    void aPaddedValueIsReadWithItsLabel() {
        assertThat(answer(steps(1, 100) + "p-inv (+I+G):         No +I+G models\nDone.\n", 0))
                .isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesher: input/output error", "[ERROR] mesher: fwrite failed."})
    void aFailedWriteIsOfStorage(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("INVALID storage 2");
    }

    @Test
    void anErrorBelowAUsageMessageIsTheCause() {
        String help = "Usage: mesher [options] FILE\n" + "and a line of its help\n".repeat(40);

        assertThat(answer(help + "ERROR: the order is seven\n", 0)).isEqualTo("INVALID application 42");
    }

    @Test
    void aReasonWithWordsOfFailureIsNotTheRestOfTheWarningAbove() {
        String warning = "Warning: no reference lines detected, using default guesses for the velocity\n";

        assertThat(answer(steps(1, 100) + warning + "no valid cells in this grid.\nDone.\n", 0))
                .endsWith("application 102");
    }

    @Test
    void aRefusedValueCountsThoughTheListOfChoicesFollows() {
        String choices = "  a format that it knows\n".repeat(100);

        assertThat(answer("Format number specified (433) is larger than number of formats\n" + choices, 0))
                .isEqualTo("SUSPECT application 1");
    }
}
