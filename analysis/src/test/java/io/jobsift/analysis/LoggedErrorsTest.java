package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A logger's level of failure counts wherever it stands, though the message has no word of failure. */
final class LoggedErrorsTest {
    private static final List<String> MESSAGES = List.of("the grid has three corners", "mesh order 7 with 0.5 0.25");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10:00:00.123 [main] ERROR org.mesh.Main - ",
                "[2025-01-02T10:00:00Z ERROR mesher] ",
                "[2025-01-02 10:00:00.123] [mesher] [error] ",
                "2025-01-02 10:00:00 [error    ] ",
                "ERROR 2025-01-02 10:00:00,123 mesh 1234 ",
                "[01/02 10:00:00 mesh ERROR]: ",
                "2025-01-02;10:00:00;ERROR;",
                "10:00AM ERR ",
                "[mesher/ERROR]: ",
                "mesher-ERROR: ",
                "error[E0012]: ",
                "::error file=mesh.py,line=1::",
                "crit: Mesher.Run[0] ",
                "F0102 10:00:00.123456  1234 mesh.cc:12] "
            })
    void neitherWorkBeforeNorWorkAfterDismissesIt(String head) {
        assertThat(MESSAGES).allSatisfy(message -> {
            assertThat(answer(steps(1, 100) + head + message + "\nDone.\n", 0)).endsWith("application 101");
            assertThat(answer(head + message + "\n" + steps(1, 100), 0)).isEqualTo("SUSPECT application 1");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "E0102 10:00:00.123456  1234 mesh.cc:12] ",
                "E0102 10:00:00.123456 1234 mesh.py:12] ",
                "ERROR 01-02 10:00:00 [mesh.py:12] ",
                "%MESH-E-BADGRID, ",
                "(E) ",
                "10:00:00 E mesher: ",
                "MESH_ERROR: ",
                "NG: "
            })
    void aLevelThatLibrariesLogAndGoOnFromIsAComplaint(String head) {
        String line = head + MESSAGES.get(0) + "\n";

        assertThat(answer(steps(1, 100) + line + "Done.\n", 0)).endsWith("application 101");
        assertThat(answer(steps(1, 50) + line + steps(51, 100), 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"❌ the grid has three corners", "?Refine: three corners", "STOP three corners"})
    void aMarkOfFailureCountsInTheLastWords(String line) {
        assertThat(answer(steps(1, 100) + line + "\nDone.\n", 0)).endsWith("application 101");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[main] INFO org.mesh.Main - the level is [error] by choice",
                "I0102 10:00:00.123456  1234 mesh.cc:12] the grid has three corners",
                "V0102 10:00:00.123456 1234 mesh.py:12] cannot fuse the two loops",
                "STOP_ON_ERROR: left as it was",
                "L2_ERROR: 0.25 at the last step",
                "NxN Ewald Elec. + LJ [F]    4356901.25",
                "STOP NORMAL END",
                "✖ dplyr::lag()    masks stats::lag()"
            })
    void aWordThatOnlyLooksLikeSuchALevelIsNone(String line) {
        assertThat(answer(steps(1, 100) + line + "\nDone.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void aStatementOfWhereOrWhichIsNoMeasuredValue() {
        assertThat(List.of(
                        "Exception occurred at PC=0x00400034",
                        "The time step is too small at t = 0.25",
                        "Input file weights.txt not found, code: 3"))
                .allSatisfy(line -> assertThat(answer(steps(1, 100) + line + "\nDone.\n", 0))
                        .endsWith(" 101"));
    }
}
