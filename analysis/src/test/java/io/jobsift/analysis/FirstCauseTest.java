package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.check;
import static io.jobsift.analysis.Logs.steps;
import static io.jobsift.analysis.Logs.traceback;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.rules.RuleFile;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FirstCauseTest {
    private static final String TIME_LIMIT =
            "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT ***\n";

    @Test
    void blamesTheKilledRankNotThePeersThatLostIt() {
        String log = """
                [rank0]: RuntimeError: Connection closed by peer
                slurmstepd: error: Detected 1 oom_kill event in StepId=7.0.
                """;

        assertThat(answer(log, 1)).isEqualTo("INVALID host-memory 2");
    }

    @Test
    void theReasonComesBeforeTheUsageMessageOrTheSignalThatFollowsIt() {
        assertThat(answer("Can't understand \"--fast\"\n\nusage: align target [query]\nDone.\n", 0))
                .matches("(INVALID|SUSPECT) application 1");
        assertThat(answer("align: bad FASTQ data\nTerminated\nDone.\n", 0)).isEqualTo("INVALID application 1");
        assertThat(answer("align: reading the index\nTerminated\n", 143)).isEqualTo("INVALID cancelled 2");
    }

    @Test
    void aFailedWriteOutweighsAnEarlierDoubt() {
        String log = """
                fit.py:6: RuntimeWarning: invalid value encountered in divide
                ERROR 1: writing the tile: No space left on device
                wrote 12 tiles
                wrote the index
                Done.
                """;

        assertThat(answer(log, 0)).matches("(INVALID|SUSPECT) storage 2");
    }

    @Test
    void aCrashThatLeftTheOthersWaitingComesBeforeTheTimeLimit() {
        assertThat(answer("[n1:77] Signal: Segmentation fault (11)\n" + TIME_LIMIT, null))
                .isEqualTo("INVALID crash 1");
        assertThat(answer(steps(1, 2) + TIME_LIMIT + traceback("", "RuntimeError: stopped"), null))
                .isEqualTo("INVALID time-limit 3");
    }

    @Test
    void theLineAfterAnAnnouncementNamesTheKind() {
        String log = """
                terminate called after throwing an instance of 'std::runtime_error'
                  what():  write failed: No space left on device
                """;

        assertThat(answer(log, 134)).isEqualTo("INVALID storage 2");
    }

    @Test
    void aLaterFatalExceptionBeatsOneThatWasOutlived() {
        String log = traceback("", "KeyError: 'optional'") + steps(1, 30) + traceback("", "ValueError: bad shape");

        assertThat(answer(log, 1)).isEqualTo("INVALID application 38");
    }

    @Test
    void aChainOfExceptionsIsOneErrorUnderItsMostTellingLine() {
        String log = traceback("", "KeyError: 'cache'")
                + "\nDuring handling of the above exception, another exception occurred:\n\n"
                + traceback("", "OSError: [Errno 122] Disk quota exceeded");

        assertThat(answer(log, 1)).isEqualTo("INVALID storage 11");
        assertThat(check(log, null).findings())
                .filteredOn(finding -> finding.role().fatal())
                .hasSize(1);
    }

    @Test
    void interleavedTracebacksAreFollowedPerRank() {
        List<String> one =
                traceback("[rank1]: ", "mesh.TooCoarse: 3 cells").lines().toList();
        List<String> two =
                traceback("[rank2]: ", "mesh.TooCoarse: 5 cells").lines().toList();
        String log = IntStream.range(0, one.size())
                .mapToObj(i -> one.get(i) + "\n" + two.get(i) + "\n")
                .collect(Collectors.joining());

        Finding cause = check(log, 1).cause();

        assertThat(cause.line()).isEqualTo(7);
        assertThat(cause.ranks()).isEqualTo("1-2");
        assertThat(cause.detail()).isEqualTo("in fit (fit.py:8) (1 frame)");
    }

    @Test
    void aBacktraceIsOneFindingThatNamesItsFunctions() {
        String log = """
                malloc(): corrupted top size
                [n4:51] *** Process received signal ***
                [n4:51] Signal: Aborted (6)
                [n4:51] [ 0] /lib/libc.so.6(abort+0x12b)[0x7f01]
                [n4:51] [ 1] /lib/libc.so.6(malloc+0x20)[0x7f02]
                [n4:51] [ 2] ./solve[0x4011]
                """;

        Report report = check(log, null);

        assertThat(report.cause().hosts()).containsExactly("n4");
        assertThat(report.findings()).map(Finding::detail).containsExactly(null, "in malloc (3 frames)");
    }

    @Test
    void aMessageGluedToAProgressBarIsRead() {
        String log =
                " 10%|#    | 1/10 [00:01<00:09,  1.0it/s]\r 20%|##   | 2/10 [00:02<00:08,  1.0it/s][rank3]: MemoryError\n";

        assertThat(answer(log, 1)).isEqualTo("INVALID host-memory 1");
        assertThat(check(log, 1).cause().ranks()).isEqualTo("3");
    }

    @Test
    void aSentenceWrappedInABoxIsRead() {
        String log = """
                --------------------------------------------------------------------------
                The solver tried to write its restart file and was told that there is no space
                left on device, so it stops here.
                --------------------------------------------------------------------------
                """;
        Engine engine = Engine.withSiteRules(
                List.of(
                        new RuleFile(
                                "site.yaml",
                                "- {id: site.full, role: cause, kind: storage, title: Full, match: 'there is no space left on device'}")));

        assertThat(answer(Logs.check(engine, log.getBytes(UTF_8), null))).isEqualTo("INVALID storage 3");
    }

    @Test
    void anUnknownFailureNamesItsLikeliestLineAsAGuess() {
        assertThat(answer(steps(1, 2) + "Error: the mesh is folded\ncleaning up\n", 1))
                .isEqualTo("INVALID application 3");
        Finding lastLine = check(steps(1, 2) + "the mesh is folded\n", 1).cause();
        assertThat(lastLine.line()).isEqualTo(3);
        assertThat(lastLine.guess()).isTrue();
    }

    @Test
    void aBurstAloneIsSuspectAndExplainsACrashThatFollows() {
        String burst =
                "[n1:7] PMIX ERROR: PMIX_ERR_NOMEM in file gds_shmem.c at line 12\n[n1:8] PMIX ERROR: PMIX_ERR_NOMEM in file pmix_server.c at line 34\n";

        assertThat(answer(burst, 0)).isEqualTo("SUSPECT launcher 1");
        assertThat(check(burst, 0).cause())
                .extracting(Finding::count, Finding::processes)
                .containsExactly(2L, 2);
        assertThat(answer(burst + "[n1:9] Signal: Segmentation fault (11)\n", 139))
                .isEqualTo("INVALID launcher 1");
    }

    @Test
    void theKernelsLineExplainsAKilledRankAndNeverFailsAHealthyJob() {
        Engine engine = Engine.builtIn();
        Evidence kernel = engine.hostEvidence(
                "n1",
                List.of(new HostMessage(
                        1,
                        "local",
                        "n1",
                        Instant.EPOCH,
                        "Out of memory: Killed process 77 (solve) total-vm:900kB, anon-rss:800kB")));

        Report killed = engine.judge(
                JobFacts.ended(Logs.JOB, Ending.ofExitCode(137), null),
                List.of(kernel, Logs.evidence("out", "Killed\n")));
        Report healthy = engine.judge(
                JobFacts.ended(Logs.JOB, Ending.ofExitCode(0), null),
                List.of(kernel, Logs.evidence("out", steps(1, 100))));
        Report ownBug = engine.judge(
                JobFacts.ended(Logs.JOB, Ending.ofExitCode(1), null),
                List.of(kernel, Logs.evidence("out", traceback("", "KeyError: 1"))));

        assertThat(killed.cause().source()).isEqualTo("kernel:n1");
        assertThat(killed.lines()).isEqualTo(1);
        assertThat(healthy.verdict()).isEqualTo(Verdict.VALID);
        assertThat(ownBug.cause().source()).isEqualTo("out");
    }

    @Test
    void aKillAfterAnotherRankExitedIsCleanUp() {
        assertThat(answer("srun: error: n1: task 0: Exited with exit code 3\nsrun: error: n2: task 1: Killed\n", 137))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void aTracebackUnderALoggersHeadIsRead() {
        assertThat(answer(traceback("ERROR 01-05 10:00:00 [core.py:70] ", "mesh.TooCoarse: 3 cells"), 1))
                .isEqualTo("INVALID application 4");
    }

    @Test
    void aFileThatALaterStepMissesIsNotWhyAnEarlierOneDied() {
        String died = "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    run()\n";
        assertThat(answer(
                        died + "KeyError: 'x'\n" + died
                                + "FileNotFoundError: [Errno 2] No such file or directory: 'a.npz'\n",
                        0))
                .isEqualTo("INVALID application 4");
    }

    @Test
    void aFullDiskIsShownWhereItFirstLostData() {
        String full = "[fsync] Disk quota exceeded\n";
        assertThat(answer(full + Logs.steps(1, 5) + full, 1)).isEqualTo("INVALID storage 1");
    }

    @Test
    void anErrorRightBeforeAFaultIsWhatTheProgramStumbledOver() {
        assertThat(answer("split: ERROR: bad header\nSegmentation fault (core dumped)\n", 0))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void stepsBackFromTheLineThatGivesUpToTheOneThatSaysWhy() {
        String help = "mesher: extra operand 'b'\nTry 'mesher --help' for more information.\nJob ended\n";

        assertThat(answer(help, 0)).endsWith("application 1");
        assertThat(answer("the grid has no cells\nFatal error, aborting.\n", 1)).isEqualTo("INVALID application 1");
        assertThat(answer("meshing the wing\nFatal error, aborting.\n", 1)).isEqualTo("INVALID application 2");
    }

    @Test
    void showsAnErrorThatCameAgainWordForWordWhereItFirstCame() {
        String error = "fopen(grid.in): No such file or directory\n";

        assertThat(answer(error + steps(1, 3) + error, 1)).isEqualTo("INVALID environment 1");
    }

    @Test
    void aMissingModuleIsNotWhyAProgramFailedThatHadLongBeenRunning() {
        String module = "Lmod has detected the following error: The following module(s) are unknown: \"gcc/9\"\n";
        String out = "reading a block\n".repeat(30) + "ERROR: the wall has a hole\n";

        assertThat(answer(Logs.checkFiles(1, "job.err", module, "job.out", out)))
                .isEqualTo("INVALID application 31");
    }

    @Test
    void aPanicHasTheKindOfWhatRanOut() {
        assertThat(answer("thread 'main' panicked at 'No space left on device', main.rs:8:7\n", 101))
                .isEqualTo("INVALID storage 1");
    }

    @Test
    void aStepThatWasKilledComesBeforeTheNextOneThatLacksItsResult() {
        String log = "job.sh: line 2: 3156 Killed                  python fit.py\n"
                + traceback("", "FileNotFoundError: [Errno 2] No such file or directory: 'fit.pt'");
        assertThat(answer(log, 1)).isEqualTo("INVALID host-memory 1");
        assertThat(answer(log.replace("line 2: 3156 Killed", "Zeile 2: 3156 Getötet"), 1))
                .isEqualTo("INVALID host-memory 1");
    }

    @Test
    void aStatusOfMinusOneIsNoHangUp() {
        assertThat(answer("solver failed with exit code -1\n", null)).isEqualTo("INVALID application 1");
    }

    @Test
    void threadsThatDieTogetherEndOnlyThemselves() {
        String twice = traceback("", "OSError: handle is closed").replaceAll(".+\n", "$0$0");
        String log = steps(1, 100) + "Exception in thread Thread-1:\nException in thread Thread-2:\n" + twice;
        assertThat(check(log, 0).verdict()).isEqualTo(Verdict.SUSPECT);
    }

    @Test
    void aMissedLookUpGivesWayToWhatWentWrongInItsHandler() {
        String log = traceback("", "KeyError: 'mesh'")
                + "During handling of the above exception, another exception occurred:\n"
                + traceback("", "NotImplementedError: curved cells");
        assertThat(answer(log, 1)).isEqualTo("INVALID application 9");
    }

    @Test
    void theRuleThatFailedComesBeforeSnakemakesLastWord() {
        String log =
                "Error in rule align:\n    jobid: 2\nWorkflowError:\nAt least one job did not complete successfully.\n";
        assertThat(answer(log, 1)).isEqualTo("INVALID application 1");
    }

    @Test
    void aTracebackInABoxEndsItsProgramLikeAnyOther() {
        String log = """
                ╭──── Traceback (most recent call last) ────╮
                │ /work/fit.py:11 in <module>               │
                │ ❱ 11 │   train()                          │
                ╰───────────────────────────────────────────╯
                TypeError: train() needs a model
                """;
        assertThat(answer(log + steps(1, 100), 0)).isEqualTo("INVALID application 5");
    }

    @Test
    void anErrorComesBeforeTheFileThatTheNextStepLacks() {
        String missing = traceback("", "FileNotFoundError: [Errno 2] No such file or directory: 'grid.h5'");
        String error = "Error: the grid is folded\n";
        assertThat(answer(error + missing, 1)).isEqualTo("INVALID application 1");
        assertThat(answer(error + steps(1, 100) + missing, 1)).isEqualTo("INVALID environment 105");
    }

    @Test
    void aSignalToTheLauncherComesBeforeItsStoppingOfTheWorkers() {
        assertThat(answer(
                        "Killing subprocess 71\nKilling subprocess 72\nMain process received SIGINT, exiting\n", null))
                .isEqualTo("INVALID cancelled 3");
    }

    @Test
    void theShellLeavesNoBlankAfterASignalsLongName() {
        assertThat(answer("job.sh: line 53: 8155 Floating point exception./solve\n", 0))
                .isEqualTo("INVALID crash 1");
    }

    @Test
    void aWorkflowsFailedStepIsTheCauseThoughOthersRanOn() {
        String log = "Error in rule align:\n" + steps(1, 9) + "Exiting because a job execution failed.\n";

        assertThat(answer(log, 1)).isEqualTo("INVALID application 1");
    }

    @Test
    void aNotebooksCauseIsTheExceptionOfItsCell() {
        String log = Logs.traceback("", "papermill.exceptions.PapermillExecutionError: ")
                + "a line of the cell\nanother line\n".repeat(6)
                + "MemoryError: Unable to allocate 269. MiB for an array with shape (9, 9) and data type float64\n";

        assertThat(answer(log, null)).isEqualTo("INVALID host-memory 17");
    }

    @Test
    void anOptionThatRanAsACommandIsNotTheCauseOfALaterFailure() {
        String stray = "job.sh: line 2: --output=run.out: command not found\n";

        assertThat(answer(stray + "Done.\n", 0)).isEqualTo("SUSPECT environment 1");
        assertThat(answer(stray + "There are not enough slots available in the system to satisfy the 4\n", null))
                .isEqualTo("INVALID launcher 2");
    }

    @Test
    void anExceptionForAMissingFileNeedsNoErrorNumber() {
        assertThat(answer(Logs.traceback("", "FileNotFoundError: no shards for this split"), null))
                .isEqualTo("INVALID environment 4");
    }

    @Test
    void anOutrightErrorIsTheCauseThoughTheProgramStumblesOnBeforeItGivesUp() {
        String end = "setting up: on\n".repeat(10) + "cannot build the tree\n"
                + "terminate called after throwing an instance of 'Odd'\n";

        assertThat(answer("error in data file.\n" + end, 0)).isEqualTo("INVALID application 1");
    }

    @Test
    void aMissingFileIsOfTheEnvironmentInAnyLetterCase() {
        assertThat(answer("[ERRO] stat reads.fq: no such file or directory\n", 0))
                .isEqualTo("INVALID environment 1");
    }
}
