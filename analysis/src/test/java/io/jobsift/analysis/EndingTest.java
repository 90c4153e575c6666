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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether a job got to its end. */
final class EndingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Done.",
                "Training completed",
                "Total running time: 2 h",
                "real\t13m2.1s",
                "Goodbye!",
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
                "100%|#| 9/9 [00:01<00:00]\n0%|#| 1/9 [00:01<00:09]\n100%|#| 9/9 [00:01<00:00]\n0%|#| 1/9 [00:01<00:09]\n100%|#| 9/9 [00:01<00:00]\n0%|#| 1/9 [00:01<00:09]\n100%|#| 9/9 [00:01<00:00]",
                "Done.\nStarting the second model",
                "Loading shards: 50%|#| 1/2 [00:01<00:01]\nLoading shards: 100%|#| 2/2 [00:02<00:00]",
                "step 1\nDone\nstep 2\nDone\nstep 3\nDone",
                "Training completed\n{'loss': 0.8, 'epoch': 1.0}\n{'loss': 0.4, 'epoch': 2.0}"
            })
    void theEndOfAPartIsNotThatOfTheJob(String log) {
        assertThat(answer(log + "\n", null)).isEqualTo("UNKNOWN");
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
}
