package io.jobsift.processors.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.Rig;
import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.SchedulerState;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Step;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityTest extends RigTest {
    private final Shipper bobs = new Shipper(rig, new JobId("local", "4711", 0, 0, "bob"));
    private final Shipper nobodys = new Shipper(rig, new JobId("local", "4711", 0, 0, null));

    @Test
    void twoOwnersOfOneIdHaveTwoJobs() {
        JobInfo info = new JobInfo("solver", List.of("n1"), 4, null, null);
        job.start(info).print(Shipper.CRASH);
        bobs.start(info).print("bob's secret\n");
        job.finish(134);
        bobs.finish(0);

        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
        assertThat(job.stored(Shipper.LOG)).isEqualTo(Shipper.CRASH);
        assertThat(job.events()).extracting(Event::text).containsExactly(Shipper.CRASH.strip());
        assertThat(bobs.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(bobs.report().owner()).isEqualTo("bob");
        assertThat(bobs.stored(Shipper.LOG)).isEqualTo("bob's secret\n");
    }

    @Test
    void aShipperThatNamesNoOwnerJoinsTheOnlyJob() {
        rig.ship(new Shipment.Started(job.id, JobInfo.NONE, null));
        nobodys.start().print(Shipper.CRASH).finish(134);

        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
        assertThat(job.stored(Shipper.LOG)).isEqualTo(Shipper.CRASH);
        assertThat(nobodys.reports()).isEmpty();
    }

    @Test
    void amongSeveralJobsItShowsToNoOwnerAndLetsNoneBeValid() {
        job.start().print("one\n");
        bobs.start().print("two\n");
        nobodys.print(Shipper.CRASH);
        job.finish(0);
        rig.settle();

        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(job.report().missing()).singleElement().asString().contains("name no owner");
        assertThat(job.stored(Shipper.LOG)).isEqualTo("one\n");
        assertThat(bobs.stored(Shipper.LOG)).isEqualTo("two\n");
    }

    @Test
    void noShipmentTakesOverAJobWithoutAnOwner() {
        nobodys.start().print(Shipper.CRASH);
        bobs.start().print("one\n").finish(0);

        assertThat(nobodys.report().owner()).isNull();
        assertThat(bobs.report().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void aUserWithATokenGetsNothingByTakingAnIdFirst() {
        rig.ship(new Shipment.Started(bobs.id.keyed("bob", true), JobInfo.NONE, null));
        nobodys.start().print(Shipper.CRASH).finish(134);

        assertThat(bobs.report().lines()).isZero();
        assertThat(bobs.stored(Shipper.LOG)).isEmpty();
    }

    @Test
    void bothJobsLeaveNoState() {
        job.start().print("one\n").finish(0);
        bobs.start().print("two\n");
        rig.pass(Rig.DEADLINES.expiry().plusMinutes(10));

        assertThat(rig.state().get("jobs")).containsOnlyKeys("watermark/ticks");
    }

    @ParameterizedTest
    @CsvSource({"139, 0, 139", "0, 139, 139", "1, 139, 139", "139, 1, 139", "2, 0, 2", "-1, 0, -1"})
    void theWorstEndingStandsInAnyOrder(int first, int second, int worst) {
        job.start().print("one\n").finish(first).end(Ending.ofExitCode(second));

        assertThat(job.report().exitCode()).isEqualTo(worst);
        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
    }

    @Test
    void aStateThatTellsOfFailureIsNotReplacedByCompleted() {
        job.start().print("one\n").close();
        job.end(new Ending(0, null, SchedulerState.Kind.TIMEOUT.state(), null));
        job.end(new Ending(0, null, SchedulerState.Kind.COMPLETED.state(), null));

        assertThat(job.report().schedulerState()).isEqualTo("TIMEOUT");
    }

    @Test
    void aStepThatEndsWellDoesNotEndItsJob() {
        job.start().print("one\n");
        step("a", 0);
        rig.settle();
        assertThat(job.report().state()).isEqualTo(JobState.RUNNING);

        job.finish(1);
        assertThat(job.reports())
                .filteredOn(Report::isFinal)
                .extracting(Report::verdict)
                .containsExactly(Verdict.INVALID);
    }

    @Test
    void aFailedStepCountsAgainstAScriptThatWentOn() {
        job.start().print("one\n");
        step("a", 139);
        job.finish(0);

        assertThat(job.report().verdict()).isIn(Verdict.SUSPECT, Verdict.INVALID);
        assertThat(job.report().exitCode()).isZero();
    }

    @Test
    void inAFollowedClusterAStepThatEndsBeforeItsJobIsSeenWaitsForIt() {
        rig.send(Topic.CHUNKS, ShipperHeartbeat.KEY, Frames.encode(new ShipperHeartbeat(List.of(), "local")));
        step("a", 0);
        rig.settle();
        job.start().print("one\n").finish(1);

        assertThat(job.reports()).extracting(Report::verdict).doesNotContain(Verdict.VALID);
        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
    }

    @Test
    void aJobThatNobodyFollowsIsItsSteps() {
        step("a", 0);
        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().isFinal()).isTrue();

        step("b", 139);
        step("c", 0);
        assertThat(job.reports())
                .filteredOn(Report::isFinal)
                .extracting(Report::verdict)
                .containsExactly(Verdict.VALID, Verdict.INVALID, Verdict.INVALID);
        assertThat(job.report().lines()).isEqualTo(3);
    }

    private void step(String id, int status) {
        JobId step = job.id.inStep(new Step(id, "solve"));
        Source source = new Source(id, id + "/stdout", 0, null);
        List<Shipment.Opening> openings = List.of(new Shipment.Opening(source, 0));
        rig.ship(new Shipment.Started(step, JobInfo.NONE, null));
        rig.ship(new Shipment.Announced(step, id, openings, false, List.of()));
        rig.ship(new Shipment.Chunk(step, source, 0, rig.now(), rig.now(), "one\n".getBytes(UTF_8)));
        rig.ship(new Shipment.Closed(step, source, 4));
        rig.ship(new Shipment.Announced(step, id, openings, true, List.of()));
        rig.ship(new Shipment.Ended(step, Ending.ofExitCode(status), List.of(id)));
    }
}
