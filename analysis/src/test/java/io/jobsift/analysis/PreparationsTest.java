package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.checkFiles;
import static io.jobsift.analysis.Logs.exited;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What fails around a job's program, and may leave it whole. */
class PreparationsTest {
    private static final String NO_GPU = """
            NOTE: Error occurred during GPU detection:
                  CUDA driver version is insufficient for CUDA runtime version
                  Can not use GPU acceleration, will fall back to CPU kernels.
            """;

    private static String diedOf(String command) {
        return """
                Traceback (most recent call last):
                  File "/opt/env/bin/%s", line 8, in <module>
                    sys.exit(main())
                ValueError: the name is too odd
                """.formatted(command);
    }

    @Test
    void aHelpersExceptionOnlyDoubtsAJobThatWorked() {
        assertThat(answer(diedOf("virtualenv") + steps(1, 100), 0)).isEqualTo("SUSPECT application 4");
        assertThat(answer(checkFiles(0, "job.err", diedOf("pssh"), "job.out", steps(1, 100))))
                .isEqualTo("SUSPECT application 4");
    }

    @Test
    void theExceptionOfAnyOtherCommandFailsTheJob() {
        assertThat(answer(diedOf("fit-grid") + steps(1, 100), 0)).isEqualTo("INVALID application 4");
    }

    @Test
    void aWarningGluedToTheLineBetweenTwoTracebacksMakesNoHelper() {
        String start = diedOf("fit-grid").replace("ValueError: the name is too odd\n", "");
        String between =
                "During handling of the above exception, another exception occurred:fit.py:3: DeprecationWarning: old\n";

        assertThat(answer(start + between + "ValueError: the name is too odd\n" + steps(1, 100), 0))
                .startsWith("INVALID");
    }

    @Test
    void aHelperThatIsAllTheJobFailsIt() {
        assertThat(answer(diedOf("huggingface-cli"), 0)).isEqualTo("INVALID application 4");
    }

    @Test
    void aHelpersExceptionIsNotTheCauseOfALaterCrash() {
        assertThat(answer(diedOf("pscp") + "job.sh: line 9:  4410 Segmentation fault      ./solve\n", 0))
                .isEqualTo("INVALID crash 5");
    }

    @Test
    void aFewStepsInAnotherFileShowThatTheProgramStarted() {
        String missing = "job.sh: line 3: setup-site: command not found\n";

        assertThat(answer(checkFiles(null, "job.err", missing, "job.out", steps(1, 3))))
                .isEqualTo("SUSPECT environment 1");
        assertThat(answer(checkFiles(null, "job.err", missing, "job.out", "Starting\n")))
                .isEqualTo("INVALID environment 1");
    }

    @Test
    void aComplaintOnStandardErrorMayHaveComeBeforeTheWork() {
        String complaint = "Cannot determine the number of steps.\n";

        assertThat(answer(checkFiles(
                        0, "job.err", complaint, "job.out", "step 1 loss 0.9\nstep 2 loss 0.8\nstep 3 loss 0.7\n")))
                .isEqualTo("SUSPECT application 1");
        assertThat(answer(checkFiles(0, "job.err", complaint, "job.out", "Starting\n")))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void aRemarkThatSaysWhatIsDoneInsteadIsNoDoubt() {
        assertThat(answer("Sparse weights are not supported here. Converting to dense.\n", 0))
                .isEqualTo("VALID");
        assertThat(answer("Sparse weights are not supported here.\n", 0)).isEqualTo("SUSPECT application 1");
    }

    @Test
    void anImportThatFailedCountsOnlyIfNoWorkFollows() {
        assertThat(answer("Failed to import plots\n" + steps(1, 100), 0)).isEqualTo("VALID");
        assertThat(answer("Failed to import plots\n", 0)).isEqualTo("INVALID application 1");
    }

    @Test
    void aWorkflowsLockFailsTheJobUnlessAnotherCopyFinishes() {
        String locked = """
                Error: Directory cannot be locked. Please make sure that no other Snakemake process runs in:
                /work/flow
                If you are sure that none does, the lock can be removed.
                """;

        assertThat(answer(locked, 0)).isEqualTo("INVALID environment 1");
        assertThat(answer(locked + "1 of 2 steps (50%) done\n2 of 2 steps (100%) done\n", 0))
                .isEqualTo("SUSPECT environment 1");
    }

    @Test
    void gromacsWithoutAGpuExcusesNoOtherProgram() {
        String other = "RuntimeError: CUDA driver version is insufficient for CUDA runtime version\n";

        assertThat(answer(NO_GPU + steps(1, 40) + other, 1)).isEqualTo("INVALID environment 44");
    }

    @Test
    void gromacsWithoutAGpuMattersOnlyIfItsTimeRunsOut() {
        String timeUp = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT ***\n";

        assertThat(answer(NO_GPU + "Performance:       84.512        0.284\n", null))
                .isEqualTo("VALID");
        assertThat(Logs.check(NO_GPU + steps(1, 40) + timeUp, null).findings())
                .anyMatch(finding -> finding.rule().equals("gromacs.no-gpu-found")
                        && finding.role().speaksAgainst());
    }

    @Test
    void aMissingModuleFailsTheJobOnlyIfTheScriptStopsThere() {
        String missing = "ERROR: Unable to locate a modulefile for 'viewer/2'\n";

        assertThat(answer("Loading\n" + missing, null)).isEqualTo("INVALID environment 2");
        assertThat(answer(missing, 0)).isEqualTo("SUSPECT environment 1");
        assertThat(answer(missing + exited("TypeError: fit() takes one argument"), null))
                .startsWith("INVALID application");
        assertThat(answer(missing + exited("ModuleNotFoundError: No module named 'viewer'"), null))
                .isEqualTo("INVALID environment 1");
    }

    @Test
    void pytorchOnAHostWithoutAGpuFailsOnlyIfItNeedsOne() {
        String none = "Found no NVIDIA driver on your system.";

        assertThat(answer("fit.py:9: UserWarning: CUDA initialization: " + none + "\n" + steps(1, 100), null))
                .isEqualTo("VALID");
        assertThat(answer(exited("RuntimeError: " + none), 0)).startsWith("INVALID environment");
    }

    @Test
    void aSearchThatTriesTheNextPlaceIsNoFailure() {
        String absent = "... trying solve.x\n  -> does not exist or is unreadable\n";

        assertThat(answer(absent + "... trying /opt/bin/solve.x\n" + steps(1, 100), 0))
                .isEqualTo("VALID");
        assertThat(answer(absent + "... trying /opt/bin/solve.x\n  -> does not exist or is unreadable\n", 0))
                .isEqualTo("SUSPECT environment 2");
    }

    @Test
    void aSavedModelThatIsMissingIsNoFaultIfTrainingBegins() {
        String missing = "[Errno 2] No such file or directory: 'net.pt'\n" + steps(1, 100);

        assertThat(answer("No saved model found, starting training: " + missing, 0))
                .isEqualTo("VALID");
        assertThat(answer("No saved model found, skipping the test: " + missing, 0))
                .isEqualTo("SUSPECT environment 1");
    }

    @Test
    void aStartUpFileThatIsNotThereMattersOnlyIfTheJobFails() {
        String missing = "job.sh: line 2: /home/ana/.bashrc: No such file or directory\n";

        assertThat(answer(missing + steps(1, 100), 0)).isEqualTo("VALID");
        assertThat(answer(missing + exited("ModuleNotFoundError: No module named 'fit'"), 0))
                .startsWith("INVALID environment");
    }

    @Test
    void aCaughtChainThatEndsInAHarmlessExceptionIsHarmless() {
        String refused = """
                Traceback (most recent call last):
                  File "/env/site-packages/urllib3/connection.py", line 157, in _new_conn
                    conn = connect()
                ConnectionRefusedError: [Errno 111] Connection refused

                During handling of the above exception, another exception occurred:

                Traceback (most recent call last):
                  File "%s", line 695, in %s
                    post()
                requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=8097): \
                Max retries exceeded with url: %s (Caused by NewConnectionError())
                """;
        String library = "/env/site-packages/visdom/__init__.py";

        assertThat(besideWork(refused.formatted(library, "_send", "/env/main"))).isEqualTo("VALID");
        assertThat(besideWork(refused.formatted(library, "_send", "/data.zip"))).startsWith("INVALID");
        assertThat(besideWork(refused.formatted("fit.py", "<module>", "/env/main")))
                .startsWith("INVALID");
    }

    private static String besideWork(String errors) {
        return answer(checkFiles(0, "job.err", errors, "job.out", steps(1, 100)));
    }
}
