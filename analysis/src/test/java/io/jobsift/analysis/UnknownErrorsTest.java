package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.check;
import static io.jobsift.analysis.Logs.checkFiles;
import static io.jobsift.analysis.Logs.steps;
import static io.jobsift.analysis.Logs.traceback;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The general layer: errors of programs that no pack knows, in scripts that go on and exit with 0. */
final class UnknownErrorsTest {
    private static Report inScript(String output) {
        return check("Job started on n1\n" + output + "\nElapsed: 3 s\nDone.\n", 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '¬',
            value = {
                "mesher split: couldn't allocate memory for cells ¦ host-memory",
                "[E::read_cells] fail to locate the index ¦ application",
                "mesher (Abort): No cells selected! ¦ application",
                "** Mesher detected an error: the grid was not written ** ¦ application",
                "# ERROR IN: write_tag ¦ application",
                "Unknown smoother 'jacobbi' ¦ application",
                "grid.in:4: missing cell name ¦ application",
                "The file grid.in does not exist, exiting ... ¦ environment",
                "Failed to write block 3 ¦ storage",
                "write(): No space left on device ¦ storage",
                "mesher: unrecognized option '--fine' ¦ application",
                "Usage: mesher [options] FILE ¦ application",
                "the range of x is invalid ¦ application",
                "The grid has the wrong shape. ¦ application",
                "Non-integer cell count on line 4 of grid.in ¦ application",
                "grid.in, line 3, column 9: free edge ¦ application",
                "Mesher exception: the grid is flat ¦ application",
                "Heap exhausted while meshing ¦ host-memory",
                "0 records converted ¦ application",
                "the grid is folded at mesh.pl line 12. ¦ application",
                "r(601); ¦ application",
                "错误：网格为空 ¦ application",
                "网格生成失败！ ¦ application",
                "Échec : le maillage est vide ¦ application",
                "E0105 10:00:00.025000 1406 lib/mesh.py:76] cannot refine the grid: bad cell ¦ application",
                "WARNING: the gathered size (46) does not match the expected size (43) ¦ application",
                "Ошибка: сетка пуста ¦ application",
                "job.sh: Zeile 4:  8112 Getötet                 ./mesher ¦ host-memory",
                "mesher: NaN in the smoother! ¦ numerical",
                "cp: cannot stat 'grid.in': No such file or directory ¦ environment"
            })
    void aScriptsClosingWordsExcuseNoError(String line, String kind) {
        assertThat(answer(inScript(line))).matches("(INVALID|SUSPECT) " + kind + " 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RMS error: 1.2e-07",
                "12 passed, 0 failed",
                "Missing depth value is -999",
                "4 markers failed the frequency test ( share < 0.01 )",
                "probability of failure 0.02",
                "40 of 40 models solved, 0 infeasible",
                "0 cases skipped because of illegal input values.",
                "This run was terminated on: 10:00:00",
                "Standard error: /scratch/run/error.log",
                "  --strict   stop with an error if a record cannot be read",
                "No errors were found.",
                "错误率：0.05",
                "Fehler: 0.05",
                "W0105 10:00:00.025000 1406 lib/frames.py:762] cannot reuse the graph: stride mismatch",
                "W0105 10:00:00.025000 1406 frames.cc:762] cannot reuse the graph: stride mismatch",
                "job.sh: line 7: ==========: command not found",
                "Measure: Misclassification Error",
                "-- No build type selected, default to Release",
                "ERROR: client 2 epoch 10 acc [0.53, 0.71]",
                "请更新日历，否则可能无法读取数据",
                "警告：无法读取缓存，使用默认值",
                "26/01/05 10:00:00 WARN util.Plans: Truncated the plan since it was too large.",
                "Jan-05 10:00:00.473 [main] DEBUG flow.Session - The path does not exist or is not a directory: /w/bin",
                "WARNING: could not read the cache, using defaults",
                "critical temperature = 3.4",
                "Helitron     unknown      19      0      0",
                "(%i5) plot(series)",
                "Bad pixel threshold is 7",
                "rm: cannot remove '/scratch/7': Permission denied",
                "*  0: obj = -0.0e+00 inf = 0.000e+00 (2)",
                "Warning message:\nIn chisq.test(x) :\n  the approximation is incorrect"
            })
    void wordsOfFailureThatReportNoneAreSilent(String line) {
        assertThat(answer(inScript(line))).isEqualTo("VALID");
    }

    @Test
    void onlyTheSameCountGoingOnDismissesAnError() {
        String error = "ERROR: cannot reach the dashboard\n";

        assertThat(answer(steps(1, 50) + error + steps(51, 100), 0)).isEqualTo("VALID");
        assertThat(answer(error + steps(1, 100), 0)).isEqualTo("SUSPECT application 1");
        assertThat(answer("sample 1 of 3\n" + error + "sample 2 of 3\nsample 3 of 3\n", 0))
                .isEqualTo("SUSPECT application 2");
    }

    @Test
    void aWordInAnotherLineExcusesNoException() {
        String ignored = "Exception ignored in: <stdout>\nBrokenPipeError: [Errno 32] Broken pipe\n";

        assertThat(answer("cached, skipping download\n" + traceback("", "KeyError: 1") + "Job ended\n", 0))
                .isEqualTo("INVALID application 5");
        assertThat(answer(ignored + steps(1, 3) + traceback("", "KeyError: 1"), 0))
                .isEqualTo("INVALID application 9");
    }

    @Test
    void aQuotedCommandEndsWithItsIndentation() {
        assertThat(answer("Command executed:\n  solve || echo Segmentation fault\nfree(): invalid pointer\n", 0))
                .isEqualTo("INVALID crash 3");
    }

    @Test
    void anErrorOnStderrIsWeighedAgainstTheWorkOnStdout() {
        String error = "indexer: cannot index grid.in\n";

        assertThat(answer(checkFiles(null, "job.err", error, "job.out", steps(1, 100) + "Training finished\n")))
                .isEqualTo("SUSPECT application 1");
        assertThat(answer(checkFiles(null, "job.err", error, "job.out", steps(1, 40))))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void aSetupErrorIsNotBlamedForTheTimeLimit() {
        String setup = "job.sh: line 3: conda: command not found\n";

        assertThat(answer(
                        setup
                                + "slurmstepd-n01: error: *** JOB 7 ON n01 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT ***\n",
                        null))
                .isEqualTo("INVALID time-limit 2");
        assertThat(answer(setup + traceback("", "ModuleNotFoundError: No module named 'torch'"), null))
                .isEqualTo("INVALID environment 1");
    }

    @Test
    void aModuleThatTheProgramDidWithoutIsAWarning() {
        String lmod = "Lmod has detected the following error: The following module(s) are unknown:\n#%Module\n";

        assertThat(answer(checkFiles(null, "job.err", lmod, "job.out", steps(1, 40))))
                .isEqualTo("SUSPECT environment 1");
        assertThat(answer(lmod, null)).isEqualTo("INVALID environment 1");
    }

    @Test
    void aSignalIsReadAlthoughItIsGluedToTheProgramsLastLine() {
        assertThat(answer("Computing distances...Segmentation fault\nDone.\n", 0))
                .isEqualTo("INVALID crash 1");
    }

    @Test
    void aTracebackFromTheProgramsTopEndedItAndOneFromAnImportedPackageDidNot() {
        String fromTop = traceback("", "KeyError: 1").replace("in fit", "in <module>");

        assertThat(answer(fromTop + steps(1, 100), 0)).isEqualTo("INVALID application 4");
        assertThat(answer(fromTop.replace("/work/", "/env/site-packages/") + steps(1, 100), 0))
                .isEqualTo("VALID");
    }

    @Test
    void aRunningJobThatLoggedAnExceptionIsNotYetInvalid() {
        String exception = traceback("", "ImportError: no plots").replace("in fit", "in <module>");
        JobFacts running =
                new JobFacts(Logs.JOB, JobInfo.NONE, JobState.RUNNING, false, null, List.of(), null, List.of());
        String logged = "ERROR:root:the upload did not work\n" + exception;

        assertThat(Engine.builtIn()
                        .judge(running, List.of(Logs.evidence("err", logged)))
                        .verdict())
                .isEqualTo(Verdict.SUSPECT);
        assertThat(Engine.builtIn()
                        .judge(running, List.of(Logs.evidence("err", exception)))
                        .verdict())
                .isEqualTo(Verdict.INVALID);
        assertThat(check(logged, 0).verdict()).isEqualTo(Verdict.INVALID);
    }

    @Test
    void aWarningThatOnlyExplainsIsSilentUntilAFailureComes() {
        String warning =
                "slurmstepd: error: couldn't chdir to `/w': No such file or directory: going to /tmp instead\n";

        assertThat(answer(warning + steps(1, 100), 0)).isEqualTo("VALID");
        assertThat(answer(warning + "python: can't open file 'a.py': [Errno 2] No such file or directory\n", 2))
                .isEqualTo("INVALID environment 1");
    }

    @Test
    void twoLinesOfOneBannerAreNotTwoCopies() {
        assertThat(answer("running with 1 MPI process\nNumber of MPI processes: 1\n", 0))
                .isEqualTo("VALID");
        assertThat(answer("running with 1 MPI process\n".repeat(2), 0)).isEqualTo("SUSPECT launcher 1");
    }

    @Test
    void theLogsOwnClocksOrderCausesAcrossFiles() {
        Report report = checkFiles(
                1,
                "a.log",
                "2026-01-05 10:05:00 std::bad_alloc\n",
                "b.log",
                "2026-01-05 10:00:00 OSError: [Errno 28] No space left on device\n");

        assertThat(report.cause().source()).isEqualTo("b.log");
    }

    @Test
    void aLaterJobInTheSameFileDoesNotExplainAnEarlierOne() {
        String log =
                "read: Stale file handle\nExited with exit code 2.\nThe output (if any) is above this job summary.\n"
                        + "TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.\n";

        assertThat(answer(log, null)).isEqualTo("INVALID storage 1");
    }

    @Test
    void theHeadlineQuotesTheProgramAndEveryFindingHasItsReason() {
        Report report = check(
                "[n1:7] PMIX ERROR: PMIX_ERR_NOMEM in file a.c at line 1\n" + steps(1, 9)
                        + traceback("", "KeyError: 'lr'"),
                1);

        assertThat(report.summary()).isEqualTo("It reported “KeyError: 'lr'”.");
        assertThat(report.cause().because()).contains("Nothing caught", "line 14");
        assertThat(report.findings())
                .hasSize(3)
                .allSatisfy(finding -> assertThat(finding.because()).endsWith("."));
    }

    @Test
    void aNamedGroupExpandsInAdvice() {
        assertThat(check("r(601);\n", 0).cause().advice()).contains("search rc 601");
    }

    @Test
    void theLastLineOfStderrIsGuessedAndAFileIsNotStderrForTheLettersInItsName() {
        assertThat(checkFiles(1, "a.log", "one\n", "job.e77", "two\n").cause().source())
                .isEqualTo("job.e77");
        assertThat(checkFiles(1, "terrain.log", "one\n", "z.err", "two\n")
                        .cause()
                        .source())
                .isEqualTo("z.err");
        assertThat(checkFiles(1, "a.log", "one\n", "terrain.log", "two\n")
                        .cause()
                        .source())
                .isEqualTo("a.log");
    }

    @Test
    void aBareWordInAnotherFileDismissesNoComplaint() {
        assertThat(Logs.checkFiles(null, "a.err", "make_grid failed\n", "a.out", "OK\n")
                        .verdict())
                .isEqualTo(Verdict.SUSPECT);
    }

    @Test
    void aComplaintThatIsAllAJobPrintsIsItsFailureHoweverOftenItComes() {
        assertThat(answer("could not copy the grid\n".repeat(5), null)).isEqualTo("INVALID application 1");
    }

    @Test
    void closingWordsDoNotUndoGivingUp() {
        assertThat(answer(
                        "Errors found in the input. Job stopped.\nsee the manual\nTotal time: 0.01 s\nProgram ended normally\n",
                        null))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void anInputThatWasLeftOutCountsAlthoughTheOthersWentOn() {
        assertThat(answer(Logs.steps(1, 50) + "Failed to process file b.fq\n" + Logs.steps(51, 100), 0))
                .isEqualTo("SUSPECT application 51");
    }

    @Test
    void anErrorThatEndsInANumberInBracketsIsNoFrameOfABacktrace() {
        assertThat(answer("FATAL ERROR: odd symbol (code 45) at:[610]\nDone.\n", 0))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void aWriteThatFailsAsPythonExitsCountsAlthoughPythonIgnoresIt() {
        String ignored = "Exception ignored in: <_io.TextIOWrapper name='<stdout>' mode='w'>\n";

        assertThat(answer(ignored + "OSError: [Errno 122] Disk quota exceeded\nDone.\n", 0))
                .isEqualTo("SUSPECT storage 2");
        assertThat(answer(ignored + "BrokenPipeError: [Errno 32] Broken pipe\nDone.\n", 0))
                .isEqualTo("VALID");
    }

    @Test
    void anEnvironmentThatExistsFailsOnlyTheJobThatDoesNothingElse() {
        String refusal = "CondaValueError: prefix already exists: /envs/fit\n";

        assertThat(answer(refusal, 0)).isEqualTo("SUSPECT environment 1");
        assertThat(answer(refusal + steps(1, 100), 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Verification failed for input 3", "Result mismatch with parameter n=4"})
    void aFailedCheckOfAResultCountsWhateverItNames(String line) {
        assertThat(answer(steps(1, 2) + line + "\n" + steps(3, 30) + "Done.\n", 0))
                .isEqualTo("SUSPECT numerical 3");
    }

    @Test
    void onlyTheProbeForSystemdMayFailToQueryAServer() {
        assertThat(answer(inScript("Failed to query server: Operation not permitted")))
                .isEqualTo("VALID");
        assertThat(answer(inScript("Failed to query server: Connection refused")))
                .startsWith("INVALID");
    }

    @Test
    void aMissingLocalLibFailsOnlyTheJobThatDoesNothingElse() {
        String death = "Can't locate local/lib.pm in @INC\nBEGIN failed--compilation aborted.\n";

        assertThat(answer(death + "Done.\n", 0)).isEqualTo("SUSPECT environment 1");
        assertThat(answer(death + steps(1, 100), 0)).isEqualTo("VALID");
    }

    @Test
    void aFailedBuildComesBeforeTheProgramThatItDidNotMake() {
        String log = "grid.c:4:1: error: unknown type name 'cell'\nmake: *** [Makefile:3: grid] Error 1\n"
                + "job.sh: line 9: ./grid: No such file or directory\n";

        assertThat(answer(log, null)).isEqualTo("INVALID application 1");
    }

    @Test
    void aLevelWithItsCodeAttachedIsStillThatLevel() {
        assertThat(answer("%Warning-UNUSED: a.v:3:1: the port expects 8 bits, but has 4\nDone.\n", 0))
                .isEqualTo("VALID");
        assertThat(answer("%Error-PINMISSING: a.v:3:1: the cell lacks a pin\nDone.\n", 0))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void anAverageOfNothingBeforeTheFirstStepIsNoBrokenResult() {
        String start = "accuracy: nan\n";
        String work = "accuracy: 0.51\naccuracy: 0.62\naccuracy: 0.73\n";

        assertThat(answer(start + work + steps(1, 100), 0)).isEqualTo("VALID");
        assertThat(answer(steps(1, 50) + start + work + steps(51, 100), 0)).isEqualTo("SUSPECT numerical 51");
    }

    @Test
    void slurmsRecordOfTheJobIsNoSignOfLife() {
        String record = """
                JobId=7 JobName=mesh
                   UserId=ana(1000) GroupId=lab(100) MCS_label=N/A
                   Priority=12 Nice=0 Account=lab QOS=normal
                   JobState=RUNNING Reason=None Dependency=(null)
                   RunTime=00:00:02 TimeLimit=01:00:00 TimeMin=N/A
                   Partition=cpu AllocNode:Sid=login:12
                   NodeList=n1
                   WorkDir=/home/ana
                """;

        assertThat(check("job.sh: line 4: mesher: command not found\n" + record, null)
                        .verdict())
                .isEqualTo(Verdict.INVALID);
    }

    @Test
    void aParagraphThatAModelWroteReportsNothingUnlessItHasALabel() {
        String story =
                "The talks failed and the old king died, " + "and so the people went home to their farms ".repeat(4);

        assertThat(inScript(story + "\nmodel: small\nbeams: 4\nBLEU: 31.2").verdict())
                .isEqualTo(Verdict.VALID);
        assertThat(inScript("mesher: " + story + "\nmodel: small\nbeams: 4\nBLEU: 31.2")
                        .verdict())
                .isNotEqualTo(Verdict.VALID);
    }

    @Test
    void aFullBarOfOneRoundAmongManyDoesNotShowThatTheWorkWasOver() {
        String round =
                "fit:   0%|          | 0/40 [00:00<?, ?it/s]\nfit:  50%|#####     | 20/40 [00:01<00:01, 20.0it/s]\n"
                        + "fit: 100%|##########| 40/40 [00:02<00:00, 20.0it/s]\n";

        assertThat(check(round.repeat(4) + "Terminated\n", null).verdict()).isEqualTo(Verdict.INVALID);
    }

    @Test
    void anErrorThatProgramsOftenGetOverStillNeedsASignThatThisOneDid() {
        String error = "curl: (7) Failed to connect to example.org port 443\n";

        assertThat(answer(error + error + "Job ended\n", 0)).isEqualTo("SUSPECT environment 1");
        assertThat(answer(error + error + steps(1, 100), 0)).isEqualTo("VALID");
    }

    @Test
    void workAfterACompilersErrorMayBeThatOfAnOlderBinary() {
        assertThat(answer("grid.cpp:12:5: error: expected ';'\n" + steps(1, 100), 0))
                .isEqualTo("SUSPECT application 1");
    }

    @Test
    void longOutputDismissesAnErrorOnlyIfItDoesNotNameItselfOne() {
        String reads = "Old grid: unknown option, header lost\n";
        String later = "reading a block\n".repeat(200);
        assertThat(answer(reads + later.substring(16), 0)).isEqualTo("SUSPECT application 1");
        assertThat(answer(reads + later, 0)).isEqualTo("VALID");
        assertThat(answer("Error: the old grid is invalid\n" + later, 0)).isEqualTo("SUSPECT application 1");
        assertThat(answer("mesher: cannot split cell 12\n" + later, 0)).isEqualTo("SUSPECT application 1");
    }

    @Test
    void anExceptionsNameNeedNotEndInError() {
        assertThat(answer("GridFileNotFound: 'grid.yml'\nDone.\n", 0)).startsWith("INVALID");
    }

    @Test
    void anErrorIsDismissedIfTheProgramFallsBackAtOnceAndGoesOn() {
        String error = "Error: the fast mesher is unusable\n";
        String fallback = "Falling back to the plain mesher\n";
        assertThat(answer(error + fallback + "cells: 12\nfaces: 40\n", 0)).isEqualTo("VALID");
        assertThat(answer(error + "Falling back to the default grid\ncells: 12\nfaces: 40\n", 0))
                .endsWith("application 1");
        assertThat(answer(error + fallback, 0)).endsWith("application 1");
        assertThat(answer(error + "cells: 12\n" + fallback + "faces: 40\n", 0)).endsWith("application 1");
        assertThat(answer((error + "Retrying\n").repeat(3) + error, 0)).isEqualTo("INVALID application 7");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "can't save the model to out/a.bin",
                "Can not allocate 11.9 GB memory.",
                "mesher: bad option value: -f"
            })
    void theNextProgramsOutputDismissesNoLostResultAndNoToolsOwnError(String line) {
        assertThat(answer(line + "\n" + "a cell was read\n".repeat(300) + steps(1, 100), 0))
                .matches("SUSPECT \\S+ 1");
    }

    @Test
    void aWrappersClaimOfSuccessDoesNotOutweighAFaintComplaintThatIsNearlyAllTheOutput() {
        assertThat(answer("Too many spheres\nManual at example.org/packer\npacker completed successfully\n", 0))
                .isEqualTo("SUSPECT application 1");
    }
}
