package io.jobsift.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Check;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Report;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaceTest {
    private static final Engine ENGINE = Engine.builtIn();

    private static String timed(int secondsPerStep, int first, int last, int start) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(step -> Instant.EPOCH.plusSeconds(start + (long) (step - first) * secondsPerStep) + " step "
                        + step + "/1000 loss 0.5\n")
                .collect(Collectors.joining());
    }

    private static Report running(String log, JobInfo info, Baseline baseline) {
        return ENGINE.judge(
                new JobFacts(Logs.JOB, info, JobState.RUNNING, false, null, List.of(), baseline, List.of()),
                List.of(Logs.evidence("job.log", log)));
    }

    @Test
    void aBaselineGivesTheSlowdownTheProjectionAndTheMessagesThatCameAndWent() {
        Baseline old = ENGINE.baseline(
                "old.log",
                List.of(Logs.evidence("old.log", "found 4 GPUs\nstarting\n" + timed(1, 1, 1000, 0) + "saved\n")));

        Report report = running("using the host\nstarting\n" + timed(500, 1, 4, 0), JobInfo.NONE, old);

        assertThat(Logs.answer(report)).isEqualTo("SUSPECT slowdown null");
        assertThat(report.comparison().slowdown()).isEqualTo(500);
        assertThat(report.comparison().projectedSeconds()).isEqualTo(500_000);
        assertThat(report.comparison().gone()).containsExactly("found 4 GPUs");
        assertThat(report.comparison().added()).containsExactly("using the host");
    }

    @Test
    void aJobThatWillMissItsTimeLimitIsWarnedWhileItRuns() {
        assertThat(Logs.answer(running(timed(60, 1, 20, 0), new JobInfo(null, List.of(), null, 3600L, null), null)))
                .isEqualTo("SUSPECT time-limit null");
        assertThat(Logs.answer(running(timed(60, 1, 20, 0), new JobInfo(null, List.of(), null, 86_400L, null), null)))
                .isEqualTo("UNKNOWN");
        assertThat(Logs.answer(running(timed(60, 960, 980, 0), new JobInfo(null, List.of(), null, 3600L, null), null)))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aRunThatSlowsDownForGoodIsSuspectAndOnePauseIsNot() {
        assertThat(Logs.answer(timed(1, 1, 8, 0) + timed(20, 9, 14, 27), 0)).isEqualTo("SUSPECT slowdown 9");
        assertThat(Logs.answer(timed(1, 1, 8, 0) + timed(1, 9, 1000, 300), 0)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Epoch 1/9 batch 3/4; Epoch 2/9 batch 1/4; step; 2; 9
            10% done; 35.5% done; percent; 35.5; 100
            Time = 0.5; Time = 1.5e1; time; 15;
            fit: 10%|#| 1/10 [00:01<00:09]; fit: 30%|#| 3/10 [00:03<00:07]; step; 3; 10
            """)
    void progressIsReadInItsUsualForms(String first, String second, String unit, double done, Double total) {
        assertThat(Logs.check(first + "\n" + second + "\n", 0).progress())
                .extracting(Progress::unit, Progress::done, Progress::total)
                .containsExactly(unit, done, total);
    }

    @Test
    void aBenchmarksChecksAreAnsweredFromItsLog() {
        String launch =
                "STATUS: Running benchmark command:: mpirun -n 7 -host a:4,b:%d /opt/dlio_benchmark workload=unet3d\n";

        assertThat(Logs.check(launch.formatted(3), null).checks())
                .map(Check::status)
                .containsExactly(Check.Status.UNKNOWN, Check.Status.UNKNOWN, Check.Status.FAIL);
        assertThat(Logs.check(launch.formatted(4) + "[METRIC] train_au_meet_expectation: success\n", null)
                        .checks())
                .map(Check::status)
                .containsOnly(Check.Status.PASS);
    }
}
