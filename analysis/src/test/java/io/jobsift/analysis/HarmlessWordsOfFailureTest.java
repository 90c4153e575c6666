package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Words of failure that report none, such as a count of zero or an echoed script, and the failures that resemble them. */
final class HarmlessWordsOfFailureTest {
    private static final String GREETING = "R version 4.2.2\nType 'q()' to quit R.\n\n";
    private static final String SCRIPT = """
            > # the old fit cannot handle ties, and failed with an error
            > stopifnot(is.finite(fit(lower = -Inf)))
            > print(fit(1))
            [1] 0.25
            > ## this must never be negative
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Found %d errors.",
                "mesher: found %d errors in the grid",
                " %d syntax errors detected in file grid.f",
                "[There were %d errors]",
                "%d/12 grid files failed.",
                " %d file(s) failed to copy (read error)",
                "Result: %d out of 12 tests failed.",
                "Total parse errors found: %d",
                "step 7: encountered %d errors",
                "regions 2 calls 381 fail %d"
            })
    void aCountOfFailuresComplainsUnlessItIsZero(String form) {
        assertThat(answer(steps(1, 100) + form.formatted(0) + "\nDone.\n", 0)).isEqualTo("VALID");
        assertThat(answer(steps(1, 100) + form.formatted(10) + "\nDone.\n", 0)).endsWith("application 101");
    }

    @Test
    void eachLineIsReadByItsOwnCount() {
        String none = "Found 0 errors.\n".repeat(200);

        assertThat(answer(none + "Found 3 errors.\nFound 0 errors.\n", 0)).endsWith("application 201");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Rank 0 encountered errors",
                "GPU 0 memory errors detected",
                "0 is not a valid order",
                "0 process could not be started",
                "mesher: read failure 0 bytes in",
                "0 grids failed but the run was aborted",
                "Assembly aborted with 0 errors",
                "Found 0 errors in the grid, and found 2 errors in the field",
                "Found 0 errors, but cannot write the grid"
            })
    void aZeroExcusesNothingElse(String line) {
        assertThat(answer(steps(1, 100) + line + "\nDone.\n", 0)).endsWith(" 101");
    }

    @Test
    void aCountOfZeroHidesNoBrokenNumber() {
        assertThat(answer(steps(1, 100) + "Found 0 errors, loss = nan\n", 0)).endsWith("numerical 101");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "> "})
    void theScriptThatREchoesReportsNothing(String quotation) {
        String halted = "Error in fit(2) : the matrix is singular\nExecution halted\n";

        assertThat(answer(quoted(quotation, GREETING + SCRIPT), 0)).isEqualTo("VALID");
        assertThat(answer(quoted(quotation, GREETING + SCRIPT + halted), 0)).matches("INVALID \\S+ 9");
        assertThat(answer(quoted(quotation, GREETING + SCRIPT + "cannot refine the grid\n"), 0))
                .endsWith("application 9");
    }

    @Test
    void closingWordsInAnEchoedCommandCloseNothing() {
        assertThat(answer(GREETING + "> fit(1) # run until the job is finished\n", null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void anErrorThatIsPrintedOntoThePromptCounts() {
        String cancelled = "slurmstepd: error: *** JOB 7 ON cn1 CANCELLED AT 2026-03-10T09:12:44 DUE TO TIME LIMIT ***";

        assertThat(answer(GREETING + "> " + cancelled + "\n", null)).isEqualTo("INVALID time-limit 4");
        assertThat(answer(GREETING + "> Error: object 'grid' not found\n", 0)).endsWith(" 4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ". * the merge failed before, with an error",
                ". display \"cannot tell the wave\"",
                "ok 14 - an invalid grid should fail",
                "PASS -- the table does not exist",
                " ?column?",
                "|error|= 1.183724e+04",
                "||error||_inf = 2.5e-03"
            })
    void norDoesAnEchoOfStataATestThatPassedOrANorm(String line) {
        assertThat(answer(steps(1, 100) + line + "\ngrid: fine\norder: 3\nDone.\n", 0))
                .isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "20.0%┣██      ┫ 1/5 [00:43<Inf:Inf, InfGs/it]",
                "step 1/100 ETA: nan",
                "step 1/100 speed: inf it/s"
            })
    void aTimeThatCannotBeToldYetIsNoBrokenResult(String first) {
        assertThat(answer(first + "\n" + first + "\n" + steps(2, 100), 0)).isEqualTo("VALID");
    }

    @Test
    void aTrackersThreadOrAnEngineThatWasAskedToStopFailsNoJob() {
        String thread = "Thread SenderThread:\n" + Logs.traceback("", "KeyError: 'summary'");
        String gone = "ERROR 01-05 10:00:01 [core_client.py:667] Engine core proc EngineCore died unexpectedly\n";
        String asked = "INFO 01-05 10:00:00 [core.py:1210] Shutdown initiated (timeout=0)\n";

        assertThat(answer(steps(1, 100) + thread, null)).doesNotStartWith("INVALID");
        assertThat(answer("Serving\n" + asked + gone + "Job complete.\n", null)).isEqualTo("VALID");
        assertThat(answer("Serving\n" + gone + "Job complete.\n", null)).startsWith("INVALID");
    }

    private static String quoted(String quotation, String log) {
        return log.replaceAll("(?m)^", quotation);
    }

    @Test
    void aSampleOfADataSetIsNoComplaint() {
        assertThat(answer("text: I can't find my keys!\n" + steps(1, 100), 0)).isEqualTo("VALID");
        assertThat(answer("prediction: ERROR: cannot load the model\n" + steps(1, 100), 0))
                .isEqualTo("SUSPECT application 1");
    }

    @Test
    void theSizeOfAViolationIsAMeasure() {
        assertThat(answer("Generating\nChecker: maximum momentum violation: 0.004 MeV\n", 0))
                .isEqualTo("VALID");
    }

    @Test
    void aHarmlessWarningIsKnownInEachOfItsWordings() {
        String warning = "W0113 15:50:07.699712  4714 pjrt_client.cc:1480] WatchJobStateAsync failed for task %s:"
                + " UNAVAILABLE: failed to connect; last error: refused\n";

        assertThat(answer(warning.formatted("one") + warning.formatted("two") + warning.formatted("three"), 0))
                .isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Maximum number of steps reached",
                "cannot set size: only used for index mode",
                "Prediction: failed to load model",
                "Device: cuda could not be initialised",
                "W0113 15:50:07.699712  4714 save.cc:80] Error: failed to write checkpoint",
                "Saved model not found, not starting training",
                "Error fetching version info from the database",
                "Unexpected keys: ['rate'] in config, aborting"
            })
    void aFailureThatResemblesAHarmlessLineStillCounts(String line) {
        assertThat(answer("Solving\n" + line + "\n", 0)).endsWith(" 2");
    }

    @Test
    void theNextFileOfALoopIsNoSecondTry() {
        assertThat(answer("Trying a.csv\nError: could not parse the header\nTrying b.csv\n" + steps(1, 100), 0))
                .isEqualTo("SUSPECT application 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[nltk_data] Error loading punkt: <urlopen error timed out>",
                "W0113 15:50:07.699712  4714 pjrt_client.cc:1480] WatchJobStateAsync failed for task 1",
                "* hwloc 2.9.2 received invalid information from the operating system.\n****************************"
            })
    void aHarmlessMessageHidesNoErrorBelowIt(String harmless) {
        assertThat(answer(harmless + "\nError: the grid is damaged\n", 0)).startsWith("INVALID");
    }
}
