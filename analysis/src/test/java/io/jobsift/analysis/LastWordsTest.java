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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Only square grids can be refined",
                "The number of cells has to be a power of two",
                "Neither a grid nor a mesh was passed to the solver"
            })
    void aLastLineThatReadsLikeAReasonIsADoubtWithoutAWordOfFailure(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("SUSPECT application 2");
        assertThat(answer(line + "\n" + steps(1, 100) + "Done.\n", 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Memory usage : 10604 kb",
                "The grid has 400 cells",
                "relative error: 4.1e-14",
                "Only three cells were left out by the first pass, so the grid has to be about the same as what the old"
                        + " solver would have made of it, and it should be as good as any that we had before"
            })
    void aResultOrALongTextIsNoReason(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Invalid cell range - the grid would be empty",
                "Cannot use -refine unless -grid is given",
                "Too few arguments given. See the manual for more information.",
                "Grid.refine(): the grid must have three axes",
                "-cells: missing value, must be a number"
            })
    void adviceOrAConditionDoesNotHideTheComplaintBesideIt(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) application 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ERROR: cells.dat",
                "file open error: grids/cells.dat",
                "Unknown value for the flux limiter",
                "Method simplex unknown",
                "Invalid index: 7",
                "Unknown mode: 7",
                "Grid::invert(): singular matrix",
                "No weight table file for this grid",
                "OpenCL error: -5",
                "Unsupported number of channels: 9",
                "Cannot split the grid into parts: 7",
                "init() failed: 7",
                "Factorization failed. INFO= 7",
                "unable to make the work folder, errno=13",
                "Check failed for cells.dat",
                "The output has been forcibly terminated",
                "Unknow option: refine"
            })
    void anErrorThatLooksLikeASettingOrACountStillCounts(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) \\S+ 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Error: logs/fit_12.err",
                "error = fit.log",
                "Invalid reads: 7",
                "qc_reads failed: 0",
                "Error: 0",
                "max error: 3",
                "Errors: 2",
                "fit.py:12: UserWarning: Failed to load the fast kernels",
                "info = 0"
            })
    void aSettingACountOrAPythonWarningIsNoReason(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void aWholeNumberAfterErrorMayBeAMeasureIfWorkFollows() {
        assertThat(answer("Error: 3\n" + steps(1, 100) + "Done.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void aFewLinesOfDetailDoNotHideTheReasonOfAProgramThatDidNoWork() {
        String log = "Grid tool 2.1\nCell size must be a multiple of 4\nWidth 30\nHeight 18\nDepth 7\nDone.\n";

        assertThat(answer(log, 0)).isEqualTo("SUSPECT application 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Only square grids can be refined", "warning: goal main failed"})
    void aHarmlessLineOnBothSidesDoesNotHideADoubt(String line) {
        String harmless = "stdin: is not a tty\n";

        assertThat(answer(harmless + line + "\n" + harmless + "Done.\n", 0)).isEqualTo("SUSPECT application 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-ERROR-",
                "--ERROR--",
                "--Error--:",
                "--ERROR:",
                "-Fatal:",
                "###ERROR###",
                "#Error:",
                "~ERROR~",
                "// ERROR //",
                "__Fatal__",
                "2026-01-05 10:00:00,327 -ERROR-"
            })
    void decorationThatTouchesALevelDoesNotHideIt(String level) {
        assertThat(answer("Reading the grid\n" + level + " the grid is folded\nDone.\n", 0))
                .isEqualTo("INVALID application 2");
    }

    @Test
    void aSlightDoubtCountsHoweverManyRanksPrintIt() {
        assertThat(answer("The mesh is neither open nor closed.\n".repeat(8), 0))
                .isEqualTo("SUSPECT application 8");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--burn-in must be smaller than --steps",
                "-d option requires a file name.",
                "No permissions to create the model.",
                "The mesh is neither open nor closed."
            })
    void aBannerThatComesOutAfterTheReasonDoesNotHideIt(String reason) {
        String banner =
                "fit 0.2, 2 cores\nCopyright 2026 The fit group\nhttps://example.org/fit\nParsing the mesh...\n";

        assertThat(answer(reason + "\n" + banner + "Done.\n", 0)).matches("(SUSPECT|INVALID) application 1");
    }

    @Test
    void haskellsMessageComesBeforeItsCallStack() {
        String log = """
                mesher: parse error in the grid file
                CallStack (from HasCallStack):
                  error, called at ./Grid.hs:81:30 in main:Grid
                Done.
                """;

        assertThat(answer(log, 0)).isEqualTo("INVALID application 1");
    }

    @Test
    void aSchedulersReportOfTheEndDismissesNoComplaint() {
        String events = """
                000 (7.000.000) 2026-01-05 10:00:00 Job submitted from host: <192.0.2.4:9618>
                040 (7.000.000) 2026-01-05 10:00:09 Started transferring input files
                005 (7.000.000) 2026-01-05 10:09:00 Job terminated.
                \t(1) Normal termination (return value 0)
                \t731  -  Run Bytes Sent By Job
                \t120  -  Run Bytes Received By Job
                \t731  -  Total Bytes Sent By Job
                \tJob terminated of its own accord at 2026-01-05T10:09:00Z with exit-code 0.
                """;

        assertThat(answer(Logs.checkFiles(null, "job.out", "could not fetch the grid\n", "job.log", events)))
                .matches("(SUSPECT|INVALID) \\S+ 1");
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The grid must have three axes if periodic borders are specified",
                "Periodic borders are not supported. Use walls instead.",
                "mesher: duplicate vertex (0.25,0.75) in input file",
                "relative error limit exceeded in the third equation"
            })
    void aSureReasonCountsWithAConditionOrAValueInIt(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) application 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/home/a/fit.py:5: UserWarning: ",
                "WARNING:",
                "Warning: the grid has twelve cells that lie on its border, so that"
            })
    void theRestOfAWarningIsNoReason(String start) {
        String rest = "\nonly square grids can be refined.\nDone.\n";

        assertThat(answer(start + rest, 0)).isEqualTo("VALID");
        assertThat(answer("Warning: the grid is coarse" + rest, 0)).isEqualTo("SUSPECT application 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tiler, a mesher of grids\nIts authors thank you\nCells along x\nCells along y\nGrid from file\n",
                "0.25 0.5 0.75 1.5\n",
                "Grid from file\nCells along x\nCells along y\nFinished.\n"
            })
    void whatWaitedInABufferDoesNotHideASureReason(String buffered) {
        String reason = "Only square grids can be refined\n";

        assertThat(answer(reason + buffered + "Done.\n", 0)).isEqualTo("SUSPECT application 1");
        assertThat(answer(reason + buffered.repeat(8) + "Done.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void aRowsNameIsNoReason() {
        assertThat(answer("Matched       138     138\nUnmatched     224       0\nDone.\n", 0))
                .isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Exiting now ...", "Program halted !!", "Quitting (on error).", "1 warning, 2 errors"})
    void theWordsOfGivingUpCountWhereTheReasonIsNotUnderstood(String words) {
        String reason = "Grid with three corners\n";

        assertThat(answer(reason + "Done.\n", 0)).isEqualTo("VALID");
        assertThat(answer(reason + words + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) application [12]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"the grid has an odd dimension", "no newline"})
    void theLastLineOfAShortLogNeedOnlyBeFaintlyLikeAReason(String line) {
        String reason = line + "\n";

        assertThat(answer("Reading the grid\n" + reason + "Done.\n", 0)).isEqualTo("SUSPECT application 2");
        assertThat(answer(reason + "The grid has 400 cells\nDone.\n", 0)).isEqualTo("VALID");
        assertThat(answer(steps(1, 100) + reason + "Done.\n", 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "column 3 contains missing values",
                "number of cells - test FAILED",
                "write_grid: size != expected_size",
                "Please install the mesher first"
            })
    void wordsThatAreOftenHarmlessCountWhereTheyAreMeant(String line) {
        assertThat(answer(steps(1, 100) + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) \\S+ 101");
    }

    @Test
    void oneLineMayFollowASureReasonInALongLog() {
        String reason = steps(1, 100) + "Only square grids can be refined\nGrid from file\n";

        assertThat(answer(reason + "Done.\n", 0)).isEqualTo("SUSPECT application 101");
        assertThat(answer(reason + "Cells along x\nDone.\n", 0)).isEqualTo("VALID");
    }
}
