package io.jobsift.processors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.runtime.Codec;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GarbageTest extends RigTest {
    @ParameterizedTest
    @EnumSource(
            names = {
                "CHUNKS",
                "LINES",
                "HOST_MESSAGES",
                "DECISIONS",
                "LINES_BY_JOB",
                "DIGESTS",
                "BY_HOST",
                "BY_NAME",
                "SIGHTINGS"
            })
    void garbageGoesToTheDeadLettersUnchangedAndStopsNothing(Topic topic) {
        List<byte[]> garbage = Stream.of("\1", "null", "{}", "[1]", "\1\0\0\0\2{}", "\1:)\n\1", "\2later", "{\"job\":")
                .map(text -> text.getBytes(UTF_8))
                .toList();
        garbage.forEach(bytes -> rig.send(topic, bytes.length % 2 == 0 ? null : "tick", bytes));
        job.start().print("one\n").finish(0);

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(rig.records(Topic.DEAD_LETTERS))
                .extracting(letter -> letter.value())
                .containsExactlyElementsOf(garbage);
        assertThat(rig.records(Topic.DEAD_LETTERS))
                .allSatisfy(letter -> assertThat(
                                letter.headers().lastHeader("topic").value())
                        .asString(UTF_8)
                        .isEqualTo(topic.topicName()));
    }

    @Test
    void anUnreadableRecordUnderAJobsKeyIsMissingFromThatJob() {
        rig.send(Topic.CHUNKS, job.id.address() + "/log", new byte[] {7});
        job.start().print("one\n").finish(0);

        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(job.report().missing()).containsExactly("1 unreadable record, kept in jobsift.dead-letters");
    }

    @Test
    void garbageAmongChunksCostsNoneOfThem() {
        job.start();

        job.print("one\n").print("two\n");
        rig.send(Topic.CHUNKS, job.id.address() + "/log", new byte[] {7});
        job.print("three\n").print("four\n");
        job.finish(0);

        assertThat(job.stored(Shipper.LOG)).isEqualTo("one\ntwo\nthree\nfour\n");
        assertThat(job.counted()).isEqualTo(4);
        assertThat(job.report().missing()).containsExactly("1 unreadable record, kept in jobsift.dead-letters");
        assertThat(rig.records(Topic.DEAD_LETTERS))
                .singleElement()
                .satisfies(letter -> assertThat(letter.value()).containsExactly(7));
    }

    @Test
    void aChunkUnderAnotherKeyIsRefused() {
        Shipment chunk = new Shipment.Chunk(job.id, Shipper.LOG, 0, rig.now(), rig.now(), new byte[] {'a'});
        rig.send(Topic.CHUNKS, "other", Frames.encode(chunk));

        assertThat(rig.records(Topic.DEAD_LETTERS)).hasSize(1);
        assertThat(rig.records(Topic.LOGS)).isEmpty();
    }

    @Test
    void aRecordTooLargeToPassOnIsCutAndSaysSo() {
        rig.send(Topic.CHUNKS, "big", new byte[3 << 20]);

        assertThat(rig.records(Topic.DEAD_LETTERS)).singleElement().satisfies(letter -> {
            assertThat(letter.value().length).isLessThan(Codec.LARGEST);
            assertThat(letter.headers().lastHeader("length").value())
                    .asString(UTF_8)
                    .isEqualTo("3145728");
        });
    }

    @Test
    void noDamageToARealRecordStopsAPartition() {
        job.start(new JobInfo("solver", List.of("n1"), 4, 60L, Rig.START))
                .print("one\n" + Shipper.CRASH)
                .finish(1);
        Random random = new Random(8);
        for (Topic topic : List.of(Topic.DIGESTS, Topic.BY_HOST, Topic.BY_NAME)) {
            for (var record : List.copyOf(rig.records(topic))) {
                for (int i = 0; i < 30; i++) {
                    byte[] damaged = record.value().clone();
                    damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
                    rig.send(topic, record.key(), damaged);
                }
            }
        }
        rig.pass(Duration.ofMinutes(5));

        assertThat(rig.job("next").start().print("one\n").finish(0).report().verdict())
                .isEqualTo(Verdict.VALID);
    }
}
