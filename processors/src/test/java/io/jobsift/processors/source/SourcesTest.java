package io.jobsift.processors.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.Rig;
import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class SourcesTest extends RigTest {
    @Test
    void aWholeJobIsValidAsSoonAsItEnds() {
        job.start().print("one\ntwo\n").print("three").finish(0);

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().lines()).isEqualTo(3);
        assertThat(job.counted()).isEqualTo(3);
        assertThat(rig.metrics.counter("jobsift.lines.read").count()).isEqualTo(3);
        assertThat(rig.metrics.counter("jobsift.lines.counted").count()).isEqualTo(3);
    }

    @Test
    void storesEachByteOnceWithItsLineNumber() {
        job.start().chunk(0, "one\ntw");
        rig.settle();
        job.chunk(4, "two\nthree\n").chunk(0, "one\n");

        assertThat(job.stored(Shipper.LOG)).isEqualTo("one\ntwo\nthree\n");
        assertThat(job.blocks(Shipper.LOG))
                .extracting(block -> List.of(block.offset(), block.firstLine(), (long) block.newlines()))
                .containsExactly(List.of(0L, 1L, 1L), List.of(6L, 2L, 2L));
    }

    @Test
    void aChunkThatOvertookAnotherWaitsForIt() {
        job.start().chunk(0, "one\n").chunk(8, "three\n").finish(0).chunk(4, "two\n");

        assertThat(job.stored(Shipper.LOG)).isEqualTo("one\ntwo\nthree\n");
        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void bytesThatNeverComeAreMissingAndWhatFollowsIsStillRead() {
        job.start().chunk(0, "one\n").chunk(104, Shipper.CRASH);
        rig.pass(Duration.ofMinutes(1));

        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
        assertThat(job.report().missing()).contains("100 bytes of job.log from offset 4: they never arrived");
        assertThat(rig.metrics.counter("jobsift.bytes.missing").count()).isEqualTo(100);
    }

    @Test
    void aDeclaredGapRulesOutValid() {
        job.start().print("one\n");
        rig.ship(new Shipment.Gap(job.id, Shipper.LOG, 4, 10, "the spool was full"));
        job.chunk(14, "two\n").finish(0);

        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(job.report().missing()).containsExactly("10 bytes of job.log from offset 4: the spool was full");
    }

    @Test
    void takesOnlyTheAgeOfALogFromTheShippersClock() {
        Instant wrong = rig.now().plus(Duration.ofHours(7));
        rig.ship(new Shipment.Chunk(job.id, Shipper.LOG, 0, wrong, wrong.minusSeconds(90), "one\n".getBytes(UTF_8)));
        rig.settle();

        assertThat(job.report().timing().lastOutput()).isEqualTo(Rig.START.minusSeconds(90));
        assertThat(job.report().timing().seen()).isEqualTo(Rig.START);
    }

    @Test
    void aFastClockDoesNotAgeALogOnASharedFileSystem() {
        Instant wrong = rig.now().plus(Duration.ofHours(7));
        Instant written = rig.now().minusSeconds(2);
        rig.ship(new Shipment.Chunk(job.id, Shipper.LOG, 0, wrong, written, "one\n".getBytes(UTF_8)));
        rig.settle();

        assertThat(job.report().timing().lastOutput()).isEqualTo(written);
    }
}
