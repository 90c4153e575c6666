package io.jobsift.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.schemas.Action;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.NextStep;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NextStepsTest {
    private static final Instant START = Instant.parse("2026-03-02T09:00:00Z");
    private static final JobInfo TWO_HOSTS =
            new JobInfo("fit", List.of("n1", "n2"), 8, 3600L, START, 16L << 30, null, null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    MORE_MEMORY     | slurmstepd: error: Detected 1 oom_kill event in StepId=7.0.
                    MORE_TIME       | slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-02T10:00:00 DUE TO TIME LIMIT ***
                    RETRY           | slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-02T10:00:00 DUE TO PREEMPTION ***
                    RETRY_ELSEWHERE | srun: error: Node failure on n2
                    RETRY           | OSError: [Errno 116] Stale file handle
                    FIX             | OSError: [Errno 122] Disk quota exceeded
                    FIX             | There are not enough slots available in the system to satisfy the 9
                    FIX             | double free or corruption (out)
                    """)
    void theCauseHasAnAction(Action action, String line) {
        Report report = judge(line + "\n", Ending.ofExitCode(1));

        assertThat(report.cause().action()).isEqualTo(action);
        assertThat(report.findings().get(0)).isEqualTo(report.cause());
        assertThat(report.next().exclude()).isEqualTo(action == Action.RETRY_ELSEWHERE ? List.of("n2") : List.of());
    }

    @Test
    void aGoodJobHasNothingToDo() {
        assertThat(judge("step 1/1\n", Ending.ofExitCode(0)).next()).isNull();
    }

    @Test
    void givesTheMemoryUsedAgainstThatAskedFor() {
        Ending ending = new Ending(0, null, SchedulerState.Kind.OUT_OF_MEMORY.state(), null, List.of(), 15L << 30);

        assertThat(judge("loading\n", ending).next().text()).contains("15 GiB of the 16 GiB");
    }

    @Test
    void saysHowLongTheRunWouldHaveNeeded() {
        NextStep next = judge(
                        Logs.steps(1, 25),
                        new Ending(0, null, SchedulerState.Kind.TIMEOUT.state(), START.plusSeconds(3600)))
                .next();

        assertThat(next.secondsUsed()).isEqualTo(3600);
        assertThat(next.secondsNeeded()).isEqualTo(4 * 3600);
        assertThat(next.text()).contains("about 4 hours");
    }

    @Test
    void keepsTheLinesBeforeTheCause() {
        Report report = judge("reading mesh\nsolving\ndouble free or corruption (out)\n", Ending.ofExitCode(134));

        assertThat(report.next().context()).contains(new NextStep.Line(2, "solving"));
    }

    @ParameterizedTest
    @CsvSource({"5, n2", "0, n1", "7, n2"})
    void namesTheRankThatDidNotTimeOutAndItsHost(int silent, String host) {
        Report report = judge(timeouts(IntStream.range(0, 8).filter(rank -> rank != silent)), Ending.ofExitCode(1));

        assertThat(report.next().silentRanks()).isEqualTo(String.valueOf(silent));
        assertThat(report.next().exclude()).containsExactly(host);
        assertThat(report.next().text()).startsWith("Rank " + silent + " on " + host + " stayed silent");
    }

    @Test
    void blamesNoRankWhereAllOrOnlySomeTimedOut() {
        for (IntStream ranks : List.of(IntStream.range(0, 8), IntStream.range(4, 8), IntStream.of(6))) {
            Report report = judge(timeouts(ranks), Ending.ofExitCode(1));

            assertThat(report.next().silentRanks()).isEmpty();
            assertThat(report.cause().action()).isEqualTo(Action.RETRY);
        }
    }

    private static String timeouts(IntStream ranks) {
        return ranks.mapToObj(rank -> "[rank" + rank + "]:[E ProcessGroupNCCL.cpp:563] [Rank " + rank
                        + "] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88, OpType=ALLREDUCE)\n")
                .collect(Collectors.joining());
    }

    private static Report judge(String log, Ending ending) {
        JobFacts facts = new JobFacts(Logs.JOB, TWO_HOSTS, JobState.ENDED, true, ending, List.of(), null, List.of());
        return Engine.builtIn().judge(facts, List.of(Logs.evidence("job.log", log)));
    }
}
