package io.jobsift.processors.source;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a source costs, and what must not wait for that. */
class CheckpointsTest extends RigTest {
    private static final int FLEET = 400;

    @Test
    void aSlowFleetSendsEvidenceSeldomAndStillCountsAndStoresEveryLine() {
        List<Shipper> fleet = startFleet();
        long before = digestsWithEvidence();
        for (int step = 1; step <= 6; step++) {
            for (Shipper each : fleet) {
                each.print("step " + step + "\n");
            }
            passSeconds(1);
        }
        passSeconds(4);

        assertThat(digestsWithEvidence() - before).isLessThan(FLEET);
        assertThat(fleet.get(7).counted()).isEqualTo(7);
        assertThat(fleet.get(7).blocks(Shipper.LOG)).hasSizeLessThanOrEqualTo(4);
        assertThat(fleet.get(7).stored(Shipper.LOG)).endsWith("step 5\nstep 6\n");
    }

    @Test
    void aNewMessageLeavesTheEarlierSumsOfItsMinuteAsTheyAreStored() {
        job.start().print("one\ntwo\nthree\nfour\nfive\n");
        passSeconds(2);
        Map<String, byte[]> banner = sums();
        job.print("six\n");
        passSeconds(2);

        assertThat(sums()).hasSize(2).containsAllEntriesOf(banner);

        rig.restartWithoutMemory();
        job.print("two\nsix\n").finish(0);

        assertThat(job.counted()).isEqualTo(8);
        assertThat(rig.events(job.report().key())).hasSize(6);
    }

    private Map<String, byte[]> sums() {
        Map<String, byte[]> sums = new HashMap<>(rig.state().get("jobs"));
        sums.keySet().removeIf(key -> !key.startsWith("sums/"));
        return sums;
    }

    @Test
    void aLoneJobThatHasRunForAWhileSendsEvidenceEveryTenSeconds() {
        job.start().print("banner\n").idle(Duration.ofMinutes(10));
        long before = digestsWithEvidence();
        for (int step = 1; step <= 25; step++) {
            job.print("step " + step + "\n");
            passSeconds(1);
        }
        rig.settle();

        assertThat(digestsWithEvidence() - before).isEqualTo(4);
        assertThat(job.report().lines()).isEqualTo(26);
    }

    @Test
    void aCrashInTheFleetGoesOutAtOnce() {
        Shipper victim = startFleet().get(7).print("step 1\n").print(Shipper.CRASH);

        assertThat(victim.report().cause().line()).isEqualTo(3);
    }

    @Test
    void aCrashThatDoesNotEndItsLineShowsWhileTheJobRuns() {
        job.start().print("one\n");
        rig.settle();
        job.print(Shipper.CRASH.strip());
        rig.settle();

        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
    }

    @Test
    void linesThatWereCountedBeforeARestartAreNotCountedAgain() {
        Shipper one = startFleet().get(7).print("two\n");
        passSeconds(4);
        one.print("three\n");
        rig.restartWithoutMemory();
        one.print("four\n").finish(0);

        assertThat(one.counted()).isEqualTo(4).isEqualTo(one.report().lines());
        assertThat(one.stored(Shipper.LOG)).isEqualTo("banner\ntwo\nthree\nfour\n");
    }

    @Test
    void aLoudSourceKeepsAShortTail() {
        String chunk = "the same line, again and again\n".repeat(8000);
        job.start();
        for (int count = 0; count < 40; count++) {
            job.print(chunk);
        }

        assertThat(rig.state().get("sources").keySet())
                .filteredOn(key -> key.startsWith("tail/"))
                .hasSizeLessThan(20);
        assertThat(job.finish(0).counted()).isEqualTo(320_000);
        assertThat(job.stored(Shipper.LOG)).hasSize(40 * chunk.length());
    }

    @Test
    void aShipperThatForgotHowMuchItSentClosesWhereTheBytesEnd() {
        job.start().print("one\ntwo\n").announce(true);
        rig.ship(new Shipment.Closed(job.id, Shipper.LOG, 4, true));
        job.end(Ending.ofExitCode(0));

        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().lines()).isEqualTo(2);
    }

    private List<Shipper> startFleet() {
        List<Shipper> fleet = IntStream.range(0, FLEET)
                .mapToObj(number -> rig.job("j" + number).start().print("banner\n"))
                .toList();
        passSeconds(4);
        return fleet;
    }

    private void passSeconds(int seconds) {
        for (int tenth = 0; tenth < 10 * seconds; tenth++) {
            rig.jump(Duration.ofMillis(100));
        }
    }

    private long digestsWithEvidence() {
        return rig.records(Topic.DIGESTS).stream()
                .filter(record -> Codec.decode(record.value(), Digest.class) instanceof Digest.Read read
                        && read.evidence() != null)
                .count();
    }
}
