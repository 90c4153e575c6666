package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No rule sees quoted code or a stack's frame, so no error may be taken for either. */
final class ErrorsThatLookLikeCodeTest {
    private static final List<String> OPENINGS = List.of(
            "mesher: error: cannot read",
            "grid.c:7: fatal error: cannot read",
            "mesher: cannot read",
            "Error 5: cannot read",
            "[mesher] failed to read",
            "*** Could not read",
            "Aborting, cannot read");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cell 4 of type Unknown",
                "the grid (unknown line)",
                "the grid (mesher.so)[0x7f3a2b]",
                "x <- grid",
                "the output of echo \"a\"",
                "cat a | grep b",
                "the call f(x);",
                "the line if a; then"
            })
    void anErrorCountsWhateverItQuotes(String rest) {
        assertThat(OPENINGS)
                .allSatisfy(opening -> assertThat(answer("Reading the grid\n" + opening + " " + rest + "\nDone.\n", 0))
                        .matches("(SUSPECT|INVALID) \\S+ 2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "logger.c:7: syntax error",
                "logger.c(7): unexpected end of file",
                "logging.py: out of memory",
                "## Failure: bad values in the grid (row 3)"
            })
    void anErrorCountsWhateverItsFileIsCalled(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) \\S+ 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+ An exception occurred:",
                "+ >>> std::bad_alloc",
                "+ mesher: cannot read the grid",
                "++  Out of memory  ++",
                "│ Cannot read the grid │",
                "*** Segmentation fault ***",
                "b'Cannot read the grid\\n'",
                "Invalid order of cells in refine(grid);"
            })
    void anErrorCountsWhateverSetsItOff(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) \\S+ 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+ Rscript failed_runs.R --error 3",
                "+ grep -c Segmentation fault",
                "logger.error(\"cannot read the grid\")",
                "error(\"cannot read the grid\");",
                "error <- \"cannot read the grid\"",
                "+ echo error: cannot read the grid",
                "Command: cat solver.log | grep 'fatal error'"
            })
    void codeThatWouldReportAnErrorReportsNone(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("VALID");
    }
}
