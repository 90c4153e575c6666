package io.jobsift.processors.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class BaselinesTest extends RigTest {
    private static final JobInfo SOLVER = new JobInfo("solver", List.of(), 64, null, null);

    @Test
    void warnsWhileAJobRunsFarSlowerThanTheLastValidRun() {
        steps(rig.job("1").start(SOLVER).print("using the GPU\n"), Duration.ofSeconds(1))
                .finish(0);
        steps(job.start(SOLVER), Duration.ofSeconds(30));
        rig.settle();

        assertThat(job.report().state()).isEqualTo(JobState.RUNNING);
        assertThat(job.report().verdict()).isEqualTo(Verdict.SUSPECT);
        assertThat(job.report().comparison().baseline()).isEqualTo("job 1");
        assertThat(job.report().comparison().slowdown()).isBetween(25.0, 35.0);
        assertThat(job.finish(0).report().comparison().gone()).contains("using the GPU");
    }

    @Test
    void onlyAValidRunOfTheSameOwnerNameAndSizeIsABaseline() {
        rig.job("failed").start(SOLVER).print("one\n").finish(1);
        rig.job("larger")
                .start(new JobInfo("solver", List.of(), 128, null, null))
                .print("one\n")
                .finish(0);
        new Shipper(rig, new JobId("local", "bob's", 0, 0, "bob"))
                .start(SOLVER)
                .print("one\n")
                .finish(0);
        rig.job("revised")
                .start(SOLVER)
                .print("one\n")
                .finish(0)
                .print(Shipper.CRASH)
                .close();
        job.start(SOLVER).print("one\n").finish(0);

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().comparison()).isNull();
    }

    @Test
    void aGivenBaselineComesBeforeTheDefault() {
        rig.job("1").start(SOLVER).print("one\n").finish(0);
        rig.ship(new Shipment.Started(job.id, SOLVER, new Baseline("old.log", null, List.of())));
        job.print("one\n").finish(0);

        assertThat(job.report().comparison().baseline()).isEqualTo("old.log");
    }

    @Test
    void aRunThatCameOutOfASpoolIsNoBaseline() {
        Shipper spooled = rig.job("1").start(SOLVER);
        Instant read = rig.now().minus(Duration.ofHours(1));
        rig.ship(new Shipment.Chunk(spooled.id, Shipper.LOG, 0, read, read, "one\n".getBytes(UTF_8)));
        spooled.chunk(4, "two\n").finish(0);
        job.start(SOLVER).print("one\n").finish(0);

        assertThat(spooled.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().comparison()).isNull();
    }

    private Shipper steps(Shipper shipper, Duration each) {
        for (int step = 1; step <= 40; step++) {
            shipper.print("step " + step + "/40\n");
            rig.pass(each);
        }
        return shipper;
    }
}
