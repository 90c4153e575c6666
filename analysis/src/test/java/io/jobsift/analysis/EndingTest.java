package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.check;
import static io.jobsift.analysis.Logs.checkFiles;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.Report;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether a job got to its end. */
final class EndingTest {
    private static final String DOWNLOAD = "50%|#| 5/10 [00:01<00:01]\n100%|#| 10/10 [00:02<00:00]\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Done.",
                "Training completed",
                "Total running time: 2 h",
                "real\t13m2.1s",
                "real\t13m2,105s\nuser\t12m0,002s\nsys\t0m1,310s",
                "Accuracy: 0.84\n[[51 10  1  6]\n [ 6 95  3  2]\n [ 3  2 73  8]\n [ 9  6  1 67]]",
                "Goodbye!",
                "Ending relax_mesh",
                "The final estimate of the area under it is 3.25",
                "solver finished with exit code 0",
                "End time: Mon Jan  5 10:00:00 2026",
                "step 10/10"
            })
    void closingWordsATotalTimeAStatusOrAFullCountShowTheEnd(String last) {
        assertThat(answer("step 8/10\nstep 9/10\n" + last + "\n", null)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Completed batch 7\nCompleted batch 8",
                "Initialization done",
                "Complete documentation at example.org",
                "100%|#| 9/9 [00:01<00:00]\n0%|#| 1/9 [00:01<00:09]\n100%|#| 9/9 [00:01<00:00]\n0%|#| 1/9 [00:01<00:09]\n100%|#| 9/9 [00:01<00:00]\n0%|#| 1/9 [00:01<00:09]\n100%|#| 9/9 [00:01<00:00]",
                "Done.\nStarting the second model",
                "Loading shards: 50%|#| 1/2 [00:01<00:01]\nLoading shards: 100%|#| 2/2 [00:02<00:00]",
                "step 1\nDone\nstep 2\nDone\nstep 3\nDone",
                "Training completed\n{'loss': 0.8, 'epoch': 1.0}\n{'loss': 0.4, 'epoch': 2.0}"
            })
    void theEndOfAPartIsNotThatOfTheJob(String log) {
        assertThat(answer(log + "\n", null)).isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n = 1, cost = 0.5\nn = 2, cost = 0.9\nn = 4, cost = 1.7\nSlope of the fit: 1.02",
                "Testing width 1\nSpeedup: 1.1\nTesting width 2\nSpeedup: 1.9\nTesting width 4\nSpeedup: 3.6",
                "+ ./solve 1\nresidual: 0.5\n+ ./solve 2\nresidual: 0.2",
                "Device: cuda\nBLEU score: 24.1",
                "3.10user 0.20system 0:03.31elapsed 99%CPU (0avgtext+0avgdata 2200maxresident)k\n0inputs+8outputs (0major+310minor)pagefaults 0swaps"
            })
    void aResultThatNothingMoreIsDueAfterShowsTheEnd(String log) {
        assertThat(answer(log + "\n", null)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n = 1, cost = 0.5\nn = 2, cost = 0.9\nn = 4, cost = 1.7",
                "a: 0.5 b: 0.1\na: 0.4 b: 0.2\na: 0.3 b: 0.3\na: 0.2",
                "cell size: 0.5\nviscosity: 0.01",
                "grid 1: width = 0.5\ngrid 2: width = 0.9\ngrid 3: width = 1.7\ncutoff = 2.5",
                "Run 1/2\nloss: 0.9\nloss: 0.8\nloss: 0.7\nloss: 0.6\nloss: 0.5\nRun 2/2\nloss: 0.9",
                "Testing width 1\nSpeedup: 1.1\nTesting width 2\nSpeedup: 1.9\nTesting width 4",
                "Epoch 0 loss 0.9\nBest model saved at epoch: 0\nEpoch 1 loss 0.5\nBest model saved at epoch: 1",
                "Epoch 1/50\nAccuracy: 0.41",
                "Epoch 1\nBest accuracy: 0.41",
                "Best accuracy: 0.41\nETA: 40 h",
                "Watching for run-time changes of the input\nTotal time:",
                "cells 10\nfaces 40\nTotal time: 2.1 s\ncells 20\nfaces 80"
            })
    void aResultOrATimeInMidRunDoesNot(String log) {
        assertThat(answer(log + "\n", null)).isEqualTo("UNKNOWN");
    }

    @Test
    void theWordThatClosedEachItemDoesNotCloseTheRun() {
        String items = "sent shard 7\ncompleted shard 7\n".repeat(30);

        assertThat(answer(items + "completed group rivers\n", null)).isEqualTo("UNKNOWN");
        assertThat(answer(items + "ended pipeline\n", null)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tiler: Maximum file size exceeded.",
                "the length is not a multiple of the width",
                "options quick and exact are mutually exclusive",
                "wanted a list, got a table"
            })
    void aFaintComplaintCountsAsTheProgramsVeryLastLineAndNowhereElse(String complaint) {
        String work = "step 1\nstep 2\nstep 3\n";

        assertThat(answer(work + complaint + "\nthe step completed successfully\n", 0))
                .startsWith("SUSPECT");
        assertThat(answer(complaint + "\n" + work + "Done.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void aShortFilesLastWordDoesNotSpeakForALongerOneThatIsStillInItsLoop() {
        assertThat(answer(checkFiles(null, "a.out", "Success\n", "a.err", "chose 4 peers\ngot 4 replies\n".repeat(9))))
                .isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(ints = {39, 40})
    void aBarThatIsDrawnTwiceAtItsTotalShowsTheEndWhicheverDrawingWasSampled(int total) {
        String bar = IntStream.rangeClosed(0, total + 1)
                .mapToObj(done -> "\rfit: 50%%|#| %d/%d [00:01<00:01]".formatted(Math.min(done, total), total))
                .collect(Collectors.joining());

        assertThat(answer(bar + "\n", null)).isEqualTo("VALID");
    }

    @Test
    void theDateThatAScriptPrintsBeforeAndAfterItsProgramShowsTheEnd() {
        String started = "Mon Jan  5 10:00:00 CET 2026\n" + "a cell\na face\n".repeat(5);

        assertThat(answer(started, null)).isEqualTo("UNKNOWN");
        assertThat(answer(started + "Mon Jan  5 11:00:00 CET 2026\n", null)).isEqualTo("VALID");
    }

    @Test
    void aLateProgramsCountsAreFollowedHoweverManyCameBefore() {
        String earlier = Stream.of("a", "b", "c", "d", "e", "f", "g", "h")
                .map(name -> (name + "x: 100%|#| 1/1 [00:01<00:00]\n").repeat(3))
                .collect(Collectors.joining());
        String late = IntStream.rangeClosed(1, 20)
                .mapToObj(epoch -> "batch 1\nepoch " + epoch + "/90\n")
                .collect(Collectors.joining());

        assertThat(check(earlier + late, 0).summary()).isEqualTo("It stopped at 20 of 90.");
    }

    @Test
    void aCountThatStopsShortIsSuspectUnlessTheProgramSaysMore() {
        Report report = check(steps(1, 5) + "Done.\n", 0);

        assertThat(answer(report)).isEqualTo("SUSPECT application 5");
        assertThat(report.summary()).isEqualTo("It stopped at 5 of 100.");
        assertThat(answer(steps(1, 5) + "Early stopping\n", 0)).isEqualTo("VALID");
        assertThat(check(steps(1, 5), null).summary()).contains("stops at 5 of 100", "--exit-code");
    }

    @Test
    void oneProgramsEndDoesNotSpeakForAnother() {
        assertThat(answer(checkFiles(null, "a.log", "Total wall time: 0:00:07\n", "b.log", steps(1, 30))))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void theWorstReportedStatusStandsWhateverTheFilesAreCalled() {
        assertThat(checkFiles(null, "a.log", "\tExit status: 3\n", "b.log", "\tExit status: 0\n")
                        .exitCode())
                .isEqualTo(3);
        assertThat(checkFiles(null, "a.log", "\tExit status: 0\n", "b.log", "\tExit status: 3\n")
                        .exitCode())
                .isEqualTo(3);
        assertThat(answer("\tExit status: 3\n\tExit status: 0\n", 0)).isEqualTo("INVALID application 1");
    }

    @Test
    void aFailedStepCountsAlthoughTheScriptEndedWell() {
        assertThat(withStep(new FailedStep("7.0", "solve", 0, 11, null)).summary())
                .isEqualTo("Step 7.0 (solve) was ended by SIGSEGV.");
        assertThat(answer(withStep(new FailedStep("7.0", "solve", 0, 11, null))))
                .isEqualTo("INVALID crash null");
        assertThat(answer(withStep(new FailedStep(null, null, 3, null, null)))).isEqualTo("SUSPECT application null");
    }

    private static Report withStep(FailedStep step) {
        Ending ending = Ending.ofExitCode(0).withSteps(List.of(step), null);
        return Engine.builtIn()
                .judge(JobFacts.ended(Logs.JOB, ending, null), List.of(Logs.evidence("job.log", "next\n")));
    }

    @Test
    void whatIsNoLogIsToldSo() {
        assertThat(check("#!/bin/sh\nexport A=1\necho \"go\"\nsrun solve\n", null)
                        .summary())
                .contains("a script or source code");
        assertThat(check("Dear all,\nthe meeting is on Monday.\n", null).summary())
                .contains("may not be a job's output");
    }

    @Test
    void theExitCodeThatScontrolShowsOfARunningJobIsNone() {
        assertThat(answer("Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0\nreading the grid\n", null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aHeadingWithNothingBelowItClosesNothing() {
        assertThat(answer(steps(99, 99) + "Timing summary of the run:\n", null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aTimeOfDayIsNoSimulatedTime() {
        assertThat(answer("solving\nFINISHED\nTIME: 18:41:33\n", null)).isEqualTo("VALID");
    }

    @Test
    void aCountThatIsShortClosesNothingWhateverItsWords() {
        assertThat(answer("3/40 tasks completed\n", null)).isEqualTo("UNKNOWN");
        assertThat(answer("39/40 tasks completed\n40/40 tasks completed\n", null))
                .isEqualTo("VALID");
    }

    @Test
    void aBarNeedsNoBlocksAndMayBeDrawnAgainWhenFull() {
        String full = "100% 90/90 [00:20<00:00,  4.50it/s]\n";
        assertThat(check(" 10% 9/90 [00:02<00:18,  4.50it/s]\n 20% 18/90 [00:04<00:16,  4.50it/s]\n", null)
                        .summary())
                .contains("stops at 18 of 90");
        assertThat(answer(full + "Training finished\n" + full + full, null)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Select jobs to execute...\nFinished job 4.\n2 of 6 steps (33%) done",
                "[main] DEBUG nextflow.Session - Session start\n[main] DEBUG nextflow.Session - Task completed",
                "Version: 24.04\nRuntime: Groovy 4.0.21 on OpenJDK 21.0.1",
                "[search] 61 of 87 task(s) completed"
            })
    void aWorkflowWithStepsLeftHasNotEnded(String log) {
        assertThat(answer(log + "\n", null)).isEqualTo("UNKNOWN");
    }

    @Test
    void anInnerCountOfTwoLinesARoundDoesNotShowTheEnd() {
        assertThat(answer("Test: [0/6] loss 0.5\nTest: [5/6] loss 0.4\nnext round\n".repeat(64), null))
                .isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Training complete. Best checkpoint at: best.pth",
                "testAccuracy 0.35",
                "模型训练完成！",
                "학습 완료",
                "Epoch 00078: early stopping",
                "Processo concluído",
                "Обучение завершено.",
                "Computing shuffle 1 of 2\nComputing shuffle 2 of 2\nThe p value is 0.015"
            })
    void theEndOfAnOpenCountIsToldInManyWays(String last) {
        assertThat(answer("set up successfully\n" + "step 7 loss 0.5\n".repeat(9) + last + "\n", null))
                .isEqualTo("VALID");
    }

    @Test
    void aFullBarSaysNothingOfTheLongWorkAfterIt() {
        assertThat(answer(DOWNLOAD + "Epoch 1: loss 0.5\n".repeat(200), null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aFullBarSaysNothingOfACountThatBeginsAfterIt() {
        assertThat(answer(DOWNLOAD + "Epoch 1: loss 0.5\nEpoch 2: loss 0.4\nEpoch 3: loss 0.3\n", null))
                .isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Rank 0: Completed store-based barrier for 2 nodes.",
                "Total steps: 560",
                "main: Start generating results.",
                "the orbitals were read successfully",
                "Total time to initialize 0.8 seconds.",
                "Data saved to cache.bin\nwandb: Syncing run brisk-sea-4"
            })
    void theEndOfTheSetUpIsNotThatOfTheJob(String last) {
        assertThat(answer("a setting\nanother one\n".repeat(30) + last + "\n", null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aDateIsNoCountOfItems() {
        assertThat(answer("step 8 loss 0.5\nstep 9 loss 0.4\nTraining complete. [06/09 13:37:22]\n", null))
                .isEqualTo("VALID");
    }

    @Test
    void aFileThatEndsInAFullBarIsNotInMidRun() {
        String loading = "Loading: 50%|#| 1/2 [00:01<00:01]\nLoading: 100%|#| 2/2 [00:02<00:00]\n";

        assertThat(answer(checkFiles(null, "a.err", loading, "a.out", steps(91, 100) + "Accuracy: 0.99\n")))
                .isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mesh A\nedges listed\nfaces listed\nnodes listed\nElapsed: 2.5 s\nmesh A\nanother grid",
                "set up\nmesh read\nfaces listed\nthe first part is finished\nnext the flow\nthe inlets are:",
                "best of the sweep\nTraining finished\nStart evaluation",
                "fit: 50%|#| 5/10 [00:01<00:01]\nfit: 100%|#| 10/10 [00:02<00:00]\nstep 1 loss 0.5",
                "Loop of the first stage\nTotal wall time: 0:00:07\nLoading the second stage"
            })
    void anEndThatMoreWasBegunAfterIsThatOfAPart(String log) {
        assertThat(answer(log + "\n", null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aLoggersPrefixIsNotTheWordThatClosedEachItem() {
        String items = "INFO - a fold\nINFO - fitting finished\n".repeat(30);

        assertThat(answer(items + "INFO - Plots saved successfully\n", null)).isEqualTo("VALID");
    }

    @Test
    void aSitesReportOfTheTimeUsedDoesNotOutweighACountThatStopsShort() {
        assertThat(answer(checkFiles(
                        null,
                        "a.err",
                        steps(1, 5),
                        "a.out",
                        "a setting\n= Elapsed runtime : 00:02:34\ngpu, memory, time\n")))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aLoopWhoseEveryLineHasClosingWordsHasNotEnded() {
        assertThat(answer("[1 min elapsed] 10 examples written\n[1 min elapsed] 10 runs made\n".repeat(7), null))
                .isEqualTo("UNKNOWN");
        assertThat(answer("Simulation complete on rank 3\n".repeat(8), null)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            value = {
                "Epoch [1/2] step 500/500 ¦ Epoch [2/2] step 100/500 ¦ UNKNOWN",
                "Epoch [1/2] step 500/500 ¦ Epoch [2/2] step 500/500 ¦ VALID",
                "Epoch:[1/1](200/500) ¦ Epoch:[1/1](300/500) ¦ UNKNOWN",
                "Epoch:[1/1](400/500) ¦ Epoch:[1/1](500/500) ¦ VALID"
            })
    void theLastEpochIsOverOnlyWhenTheCountWithinItIs(String earlier, String last, String verdict) {
        assertThat(answer(earlier + " loss 0.5\n" + last + " loss 0.4\n", null)).isEqualTo(verdict);
    }

    @Test
    void theLastEpochsHeadingIsNotItsEnd() {
        String begun = "Epoch 1/3\nloss: 0.5\nEpoch 2/3\nloss: 0.4\nEpoch 3/3\n";

        assertThat(answer(begun, null)).isEqualTo("UNKNOWN");
        assertThat(answer(begun + "loss: 0.3\n", null)).isEqualTo("VALID");
    }

    @Test
    void aCountMayHaveCommasBetweenItsThousands() {
        String begun = "step 500/12,000 loss 0.5\nstep 1,000/12,000 loss 0.4\n";

        assertThat(check(begun, 0).summary()).isEqualTo("It stopped at 1000 of 12000.");
        assertThat(answer(begun + "step 12,000/12,000 loss 0.1\n", null)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.bin: 50%|#| 277M/554M [00:02<00:02, 104MB/s]\na.bin: 100%|#| 554M/554M [00:05<00:00, 104MB/s]",
                "Sanity Checking: 50%|#| 1/2 [00:01<00:01]\nSanity Checking: 100%|#| 2/2 [00:02<00:00]",
                "Executing transaction: ...working... done",
                "Resolving deltas: 100% (5/5), done.",
                "Build successful!",
                "Login successful",
                "Model created successfully",
                "Server started successfully"
            })
    void aJobThatFallsSilentAfterItsPreparationsHasNotEnded(String last) {
        assertThat(answer("Using device cuda\n" + last + "\n", null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aCountThatIsPrintedRightAfterABarIsTheNewerOne() {
        String epochs = "Epoch [1/3] loss 0.9\nEpoch [2/3] loss 0.7\n";
        String bar = "50%|#| 1/2 [00:01<00:01]\n";

        assertThat(answer(bar + epochs + bar.strip() + "Epoch [3/3] loss 0.6\n", null))
                .isEqualTo("VALID");
    }

    @Test
    void aCountInBracketsWithItsPercentageIsWork() {
        String batches = IntStream.rangeClosed(1, 12)
                .mapToObj(batch -> "Train: 3 [ %d/12 ( %d%%)]  Loss: 1.4\n".formatted(batch, batch * 100 / 12))
                .collect(Collectors.joining());

        assertThat(answer(batches, null)).isEqualTo("VALID");
        assertThat(answer(batches.replace("/12", "/40"), 0)).startsWith("SUSPECT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Time: .25", "time = 3.25s"})
    void aNumberNeedsNoZeroBeforeItNorABlankAfterIt(String last) {
        assertThat(answer("grid 64\n" + last + "\n", null)).isEqualTo("VALID");
    }

    @Test
    void aStatusThatLsfReportsAheadOfTheOutputSpeaksForIt() {
        String report = "Successfully completed.\nResource usage summary:\nThe output (if any) %s\n";
        String work = "step 1 loss 0.9\n".repeat(60);

        assertThat(answer(report.formatted("follows:") + work, null)).isEqualTo("VALID");
        assertThat(answer(report.formatted("is above this job summary.") + work, null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aFinishedVocabularyIsOnlyTheSetUp() {
        assertThat(answer("Reading the corpus\ndone creating vocab\n", null)).isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Line %d: lookup took 0.25 seconds total\nQuery: red\n",
                "Updates %d, total time 5.5, loss 0.25\n"
            })
    void aTotalTimeThatEveryRoundPrintsClosesNothing(String round) {
        String log = IntStream.range(1, 40).mapToObj(round::formatted).collect(Collectors.joining());

        assertThat(answer(log, null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aResultWithinARoundClosesNothing() {
        String round = "Lookup took 0.25 seconds total\nQuery: red\n";

        assertThat(answer(round.repeat(9) + "Best score of them 0.75\n" + round, null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aBarOfSignsThatIsNotFullClosesNothing() {
        String log = IntStream.range(1, 9)
                .mapToObj(i -> "Shard 2 written: [" + "=".repeat(i) + ">" + "-".repeat(20 - i) + "] " + 5 * i + ".0%\n")
                .collect(Collectors.joining());

        assertThat(answer(log, null)).isEqualTo("UNKNOWN");
        assertThat(answer(log, 0)).startsWith("SUSPECT");
    }
}
