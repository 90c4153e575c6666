package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each shell has its own words for a command that died, and some look like a command that it echoes. */
final class ShellReportsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1]+  Killed                  ./solve       | INVALID host-memory 2
            [1]  + Killed                        ./solve | INVALID host-memory 2
            [2]  - Abort                         ./solve | INVALID crash 2
            [1]  + Exit 3                        ./solve | SUSPECT application 2
            [1]  + Cputime limit exceeded        ./solve | INVALID time-limit 2
            job.ksh: line 6: 4711: Killed                | INVALID host-memory 2
            job.ksh: line 6: 4711: Exceeded file size limit | INVALID storage 2
            """)
    void aCommandThatDiedCountsInAScriptThatExitsWell(String report, String expected) {
        assertThat(answer("Reading the grid\n" + report + "\nDone.\n", 0)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1]  + Done                          ./solve",
                "[1]  + Terminated                    nvidia-smi dmon",
                "+ ERROR=0",
                "+ echo ERROR: no grid",
                "+ exit 0"
            })
    void otherLinesWithAPlusSignDoNot(String line) {
        assertThat(answer(steps(99, 100) + line + "\n", 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "++ FATAL ERROR: the grid is folded",
                "+++ ERROR: the grid is folded +++",
                "## Error in grid (cell 4)",
                "│ Error: the grid is folded │",
                "export to NetCDF failed"
            })
    void anErrorThatBeginsLikeCodeOrAFrameIsStillAnError(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("INVALID application 2");
    }

    @Test
    void anEnvironmentThatIsNotThereToLeaveDoesNoHarm() {
        String log = "job.sh: line 4: /opt/venv/bin/deactivate: No such file or directory\n" + steps(1, 100);

        assertThat(answer(log, 0)).isEqualTo("VALID");
        assertThat(answer(log.replace("deactivate", "activate"), 0)).isEqualTo("SUSPECT environment 1");
    }
}
