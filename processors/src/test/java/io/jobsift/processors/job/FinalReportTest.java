package io.jobsift.processors.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.Rig;
import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.SchedulerState;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FinalReportTest extends RigTest {
    @Test
    void waitsForBytesThatTheEndOvertook() {
        rig.ship(
                new Shipment.Announced(job.id, "node", List.of(new Shipment.Opening(Shipper.LOG, 0)), true, List.of()));
        job.end(Ending.ofExitCode(0));
        rig.settle();
        job.print(Shipper.CRASH).close();

        assertThat(job.reports()).extracting(Report::verdict).doesNotContain(Verdict.VALID);
        assertThat(job.reports())
                .filteredOn(Report::isFinal)
                .extracting(Report::verdict)
                .containsExactly(Verdict.INVALID);
    }

    @Test
    void namesTheShipperThatNeverSpokeOnceTheDeadlineHasPassed() {
        job.start().print("one\n").close();
        rig.ship(new Shipment.Ended(job.id, Ending.ofExitCode(0), List.of("node", "n002")));
        rig.pass(Duration.ofSeconds(90));
        assertThat(job.report().isFinal()).isFalse();

        rig.pass(Duration.ofSeconds(90));
        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(job.report().missing()).containsExactly("the last word of the shipper n002");
    }

    @Test
    void aCloseAfterTheDeadlineStillMakesItValid() {
        job.start().print("one\n").announce(true).end(Ending.ofExitCode(0));
        rig.pass(Duration.ofMinutes(3));
        assertThat(job.report().missing()).containsExactly("the end of job.log, which was not closed after 4 bytes");

        job.close();
        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void whatAShipperCouldNotReadRulesOutValid() {
        rig.ship(new Shipment.Announced(job.id, "node", List.of(), true, List.of("job.log: permission denied")));
        job.end(Ending.ofExitCode(0));

        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(job.report().missing()).contains("job.log: permission denied");
    }

    @Test
    void lateBytesWithdrawAFinalReportAtOnceAndGiveAHigherRevision() {
        job.start().print("one\n").finish(0);
        rig.pass(Duration.ofHours(1));
        rig.restart();
        job.print("two\n");
        assertThat(job.report().isFinal()).isFalse();

        job.print(Shipper.CRASH).close();
        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().cause().line()).isEqualTo(3);
        assertThat(job.reports()).extracting(Report::revision).isSorted().doesNotHaveDuplicates();
        assertThat(job.counted()).isEqualTo(3);
    }

    @Test
    void aSpoolThatIsSentAgainChangesNothing() {
        job.start().print("one\n").print(Shipper.CRASH).finish(0);
        List<Report> before = job.reports();
        rig.pass(Duration.ofHours(1));
        rig.job("4711").start().print("one\n").print(Shipper.CRASH).finish(0);
        rig.settle();

        assertThat(job.reports()).isEqualTo(before);
        assertThat(job.counted()).isEqualTo(2);
    }

    @Test
    void theTailOfASpoolThatOutlivedItsJobIsNotValid() {
        job.start().print(Shipper.CRASH).print("two\n").finish(0);
        rig.pass(Rig.DEADLINES.expiry().plusMinutes(5));
        job.chunk(Shipper.CRASH.length(), "two\n").finish(0);
        rig.pass(Duration.ofMinutes(5));

        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.reports()).extracting(Report::verdict).doesNotContain(Verdict.VALID);
    }

    @Test
    void theSchedulersWordAddsToAnExitStatus() {
        job.start().print("one\n").finish(0).end(new Ending(null, null, SchedulerState.Kind.TIMEOUT.state(), null));

        assertThat(job.report().exitCode()).isZero();
        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
    }

    @Test
    void aFloodMakesFewReportsButItsFirstCrashGoesOutAtOnce() {
        job.start();
        for (int i = 0; i < 100; i++) {
            job.print("reading block " + i + "\n");
            rig.jump(Duration.ofMillis(20));
        }
        assertThat(job.reports()).hasSizeBetween(1, 3);

        job.print(Shipper.CRASH);
        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
        int reports = job.reports().size();
        IntStream.range(0, 50).forEach(i -> job.print(Shipper.CRASH));
        assertThat(job.reports()).hasSize(reports);
    }

    @Test
    void aReportThatWasPutOffSurvivesARestart() {
        job.start().print("one\n");
        rig.restart();
        rig.settle();

        assertThat(job.report().lines()).isEqualTo(1);
        assertThat(job.counted()).isEqualTo(1);
    }
}
