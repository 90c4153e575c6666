package io.jobsift.processors.job;

import static io.jobsift.processors.Shipper.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.Rig;
import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.SchedulerState;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SilenceTest extends RigTest {
    private static final String STALLED = "jobsift.stalled";

    @Test
    void aJobWhoseShipperFallsSilentIsLostUntilItSpeaksAgain() {
        job.start().print("one\n").idle(Duration.ofMinutes(5));
        assertThat(job.report().state()).isEqualTo(JobState.RUNNING);

        rig.pass(Duration.ofMinutes(4));
        assertThat(job.report().state()).isEqualTo(JobState.LOST);

        job.idle(Duration.ofMinutes(1));
        assertThat(job.report().state()).isEqualTo(JobState.RUNNING);
        assertThat(job.report().missing()).noneMatch(what -> what.contains("shipper"));
    }

    @Test
    void noDeadlinePassesWhileAnotherPartitionIsBehind() {
        Shipper ended = rig.job("ended").start().announce(true).end(Ending.ofExitCode(0));
        job.start().print("one\n");
        rig.send(
                Topic.DIGESTS, "tick", Codec.encode(new Digest.Tick(1, rig.now().toEpochMilli())));
        rig.pass(Duration.ofMinutes(30));

        assertThat(job.report().state()).isEqualTo(JobState.RUNNING);
        assertThat(ended.report().isFinal()).isFalse();
    }

    @Test
    void anOutageOfKafkaLosesNoJob() {
        job.start().print("one\n").idle(Duration.ofMinutes(1));
        rig.jump(Duration.ofHours(1));
        rig.pass(Duration.ofMinutes(2));
        assertThat(job.reports()).extracting(Report::state).containsOnly(JobState.RUNNING);

        rig.pass(Duration.ofMinutes(2));
        assertThat(job.report().state()).isEqualTo(JobState.LOST);
    }

    @Test
    void aJobThatStopsPrintingIsStalledUntilItPrintsAgain() {
        printEvery(Duration.ofMinutes(1));
        job.idle(Duration.ofMinutes(8));
        assertThat(rules()).doesNotContain(STALLED);

        job.idle(Duration.ofMinutes(3));
        assertThat(rules()).contains(STALLED);
        assertThat(job.report().verdict()).isEqualTo(Verdict.SUSPECT);

        job.print("working\n").idle(Duration.ofMinutes(1));
        assertThat(rules()).doesNotContain(STALLED);
    }

    @Test
    void aSlowRhythmIsGivenMoreTime() {
        printEvery(Duration.ofMinutes(8));
        job.idle(Duration.ofMinutes(20));
        assertThat(rules()).doesNotContain(STALLED);

        job.idle(Duration.ofMinutes(6));
        assertThat(rules()).contains(STALLED);
    }

    @Test
    void aJobThatIsQuietAfterItsBannerIsNotStalled() {
        job.start();
        for (int i = 0; i < 20; i++) {
            job.print("loading a module\n");
            rig.pass(Duration.ofSeconds(2));
        }
        job.idle(Duration.ofMinutes(60));

        assertThat(rules()).doesNotContain(STALLED);
    }

    @Test
    void aDeadShipperIsNoStall() {
        printEvery(Duration.ofMinutes(1));
        rig.pass(Duration.ofMinutes(30));

        assertThat(job.report().state()).isEqualTo(JobState.LOST);
        assertThat(rules()).doesNotContain(STALLED);
    }

    @Test
    void aStallIsForgottenIfTheJobEndsWell() {
        printEvery(Duration.ofMinutes(1));
        job.idle(Duration.ofMinutes(15)).finish(0);

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void aStallStaysIfTheJobIsKilledInIt() {
        printEvery(Duration.ofMinutes(1));
        job.idle(Duration.ofMinutes(15))
                .print("Terminated\n")
                .close()
                .end(new Ending(null, 15, SchedulerState.Kind.TIMEOUT.state(), null));

        assertThat(rules()).contains(STALLED);
    }

    @Test
    void aJobThatNeverEndsGetsAFinalReportAndThenLeavesNoState() {
        job.start().print("one\n");
        rig.job("done").start().print("one\n").finish(0);
        rig.send(Topic.CHUNKS, Ids.of("no such job"), new byte[] {9});
        rig.pass(Rig.DEADLINES.expiry().plusMinutes(10));

        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(rig.state().get("sources")).isEmpty();
        assertThat(rig.state().get("jobs")).containsOnlyKeys("watermark/ticks");
    }

    @Test
    void oneHeartbeatOfItsShipperKeepsAJobAliveAndShowsItsStall() {
        printEvery(Duration.ofMinutes(1));
        for (int beat = 0; beat < 24; beat++) {
            rig.pass(Shipment.HEARTBEAT_INTERVAL);
            rig.send(Topic.CHUNKS, ShipperHeartbeat.KEY, Frames.encode(new ShipperHeartbeat(List.of(job.id), null)));
        }

        assertThat(job.reports()).extracting(Report::state).containsOnly(JobState.RUNNING);
        assertThat(rules()).contains(STALLED);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 15})
    void aJobIsStalledAlthoughTheFirstPollMergedItsSteps(int merged) {
        job.start(new JobInfo(null, List.of(), null, null, rig.now()));
        rig.pass(Duration.ofSeconds(merged));
        job.print(steps(1, merged));
        for (int step = merged + 1; step <= 15; step++) {
            rig.pass(Duration.ofSeconds(1));
            job.print(steps(step, step));
        }
        job.idle(Duration.ofMinutes(12));

        assertThat(rules()).contains(STALLED);
    }

    @Test
    void slowStepsThatALateShipperMergedAreNoStall() {
        job.start(new JobInfo(null, List.of(), null, null, rig.now().minus(Duration.ofHours(15))));
        job.print(steps(1, 15)).idle(Duration.ofMinutes(70));

        assertThat(rules()).doesNotContain(STALLED);
    }

    @Test
    void aBannerAndOneStepInTheFirstPollAreNoRhythm() {
        job.start(new JobInfo(null, List.of(), null, null, rig.now()));
        IntStream.range(0, 20).forEach(number -> job.print("opened table " + number + "\n"));
        job.print(steps(50, 50)).idle(Duration.ofMinutes(30));

        assertThat(rules()).doesNotContain(STALLED);
    }

    @ParameterizedTest
    @EnumSource(names = {"CANCELLED", "TIMEOUT"})
    void aStalledJobThatIsStoppedKeepsTheHangAsItsCause(SchedulerState.Kind state) {
        printEvery(Duration.ofMinutes(1));
        job.idle(Duration.ofMinutes(15))
                .print("slurmstepd: error: *** JOB 4711 ON n1 CANCELLED AT 2026-03-02T09:25:00 ***\n")
                .close()
                .end(new Ending(null, 15, state.state(), null));

        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
        assertThat(job.report().cause().kind()).isEqualTo(CauseKind.HANG);
    }

    private void printEvery(Duration pause) {
        job.start();
        for (int i = 0; i < 10; i++) {
            job.print("working\n").idle(pause);
        }
    }

    private List<String> rules() {
        return job.report().findings().stream().map(Finding::rule).toList();
    }
}
