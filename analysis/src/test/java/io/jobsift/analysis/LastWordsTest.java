package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of the last lines of a program says why it stopped, where its script goes on and exits with 0. */
final class LastWordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "reader: cycle 1 not closed",
                "step 12: value 3.5 out of range",
                "batch 7: size mismatch, 32 vs 16",
                "time = 12.5 particle 7 is outside the range"
            })
    void aComplaintThatNamesItsStepIsNoProgress(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("SUSPECT application 2");
        assertThat(answer(steps(1, 100) + line + "\nDone.\n", 0)).isEqualTo("SUSPECT application 101");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Use option -p for periodic grids", "Check NX and NY in input file grid", "Forbidden"})
    void adviceOrARefusalInPlaceOfAResultIsADoubt(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) \\S+ 2");
    }

    @Test
    void wordsThatEveryStepPrintsAreNoComplaint() {
        String log = "step 1: no overlap found\nstep 2: no overlap found\nstep 3: no overlap found\nDone.\n";

        assertThat(answer(log, 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"died with signal 6", "died with SIGABRT", "signal 6 received", "got signal abrt"})
    void aWrappersReportOfAnAbortYieldsToTheProgramsReason(String words) {
        String report = "wrapper: mesher " + words + "\nDone.\n";
        String log = "Loading\nError: cell 7 has more faces than edges.\n" + report;

        assertThat(answer(log, 0)).isEqualTo("INVALID application 2");
        assertThat(answer("Loading\n" + report, 0)).isEqualTo("INVALID crash 2");
    }

    @Test
    void aTracebackInAServersWarningDidNotEndIt() {
        String log = """
                [W 2026-01-05 10:00:00.061 ServerApp] wrote error: 'Forbidden'
                    Traceback (most recent call last):
                      File "/env/web.py", line 17, in serve
                        raise Refused(403)
                    web.HTTPError: HTTP 403: Forbidden
                """;
        String serving = "[I 2026-01-05 10:20:00.072 ServerApp] Saving file at /fit.ipynb\n".repeat(20);
        String stop = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-01-05T18:00:00 DUE TO TIME LIMIT ***\n";

        assertThat(answer(log + serving + stop, 0)).isEqualTo("INVALID time-limit 26");
        assertThat(answer(log + stop, 0)).isEqualTo("INVALID application 5");
    }

    @Test
    void theReasonComesBeforeTheBannerOfAUsageMessage() {
        String log =
                "Unknown meshing mode: 5\n\nmesher: it makes meshes\n\nVersion: 1.4\n\nUsage: mesher [options] <in>\n";

        assertThat(answer(log, 0)).endsWith("application 1");
    }
}
