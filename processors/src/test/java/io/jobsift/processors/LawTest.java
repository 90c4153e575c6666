package io.jobsift.processors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A final report does not depend on cuts, repeats, restarts, memory or the order of sources. */
class LawTest {
    private static final List<String> EXAMPLES = Rig.ENGINE.exampleLines();
    private static final List<String> ORDINARY = List.of(
            "[n%d:4%d] reading the mesh",
            "[1,%d]<stdout>:Größe %d ✓",
            "\u001b[32mresidual 0.%d%d\u001b[0m",
            "loading %d\rloading %d\r",
            "Traceback (most recent call last):\n  File \"a.py\", line %d, in f\n    g()\nValueError: bad %d",
            "");

    @Property(tries = 40, seed = "2", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void theFinalReportIsWhatTheEngineSaysOfTheWholeFiles(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Source, byte[]> files = new LinkedHashMap<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            files.put(new Source("s" + i, "rank" + i + ".log", 0, null), log(random));
        }
        Ending ending = Ending.ofExitCode(Arrays.asList(0, 0, 1, 134, null).get(random.nextInt(5)));
        try (Rig rig = new Rig()) {
            if (random.nextInt(4) == 0) {
                rig.restartWithoutMemory();
            }
            Shipper job = rig.job("law");
            List<Deque<Shipment>> partitions = new ArrayList<>();
            files.forEach((source, bytes) -> partitions.add(shipments(job.id, source, bytes, random)));
            List<Shipment.Opening> openings = files.keySet().stream()
                    .map(source -> new Shipment.Opening(source, 0))
                    .toList();
            partitions.add(new ArrayDeque<>(List.of(
                    new Shipment.Started(job.id, JobInfo.NONE, null),
                    new Shipment.Announced(job.id, "node", openings, true, List.of()),
                    new Shipment.Ended(job.id, ending, List.of("node")))));
            interleave(rig, partitions, random);

            Report expected = whole(job.id.keyed("ana", true), files, ending);
            assertThat(job.reports())
                    .filteredOn(Report::isFinal)
                    .singleElement()
                    .usingRecursiveComparison()
                    .ignoringFields("revision", "timing", "cause.time", "findings.time", "progress")
                    .isEqualTo(expected);
            assertThat(job.counted()).isEqualTo(expected.lines());
            files.forEach((source, bytes) -> assertThat(job.stored(source)).isEqualTo(new String(bytes, UTF_8)));
            assertThat(rig.records(Topic.DEAD_LETTERS)).isEmpty();
        }
    }

    private static void interleave(Rig rig, List<Deque<Shipment>> partitions, Random random) {
        while (!partitions.isEmpty()) {
            Deque<Shipment> partition = partitions.get(random.nextInt(partitions.size()));
            int polled = Math.min(partition.size(), random.nextBoolean() ? 1 : 1 + random.nextInt(8));
            IntStream.range(0, polled).forEach(_number -> rig.ship(partition.remove()));
            partitions.removeIf(Deque::isEmpty);
            if (random.nextInt(25) == 0) {
                rig.restart();
            }
            if (random.nextInt(5) == 0) {
                rig.jump(Duration.ofMillis(400));
            }
        }
    }

    /** As from a shipper that now and then dies, goes back and cuts elsewhere. */
    private static Deque<Shipment> shipments(JobId job, Source source, byte[] bytes, Random random) {
        Deque<Shipment> shipments = new ArrayDeque<>();
        int offset = 0;
        while (offset < bytes.length) {
            int end = Math.min(bytes.length, offset + 1 + random.nextInt(random.nextBoolean() ? 8 : 600));
            shipments.add(new Shipment.Chunk(
                    job, source, offset, Rig.START, Rig.START, Arrays.copyOfRange(bytes, offset, end)));
            offset = random.nextInt(5) == 0 ? Math.max(0, end - random.nextInt(300)) : end;
        }
        shipments.add(new Shipment.Closed(job, source, bytes.length));
        return shipments;
    }

    private static byte[] log(Random random) {
        StringJoiner lines = new StringJoiner("\n", "", random.nextBoolean() ? "\n" : "");
        boolean clean = random.nextBoolean();
        for (int i = random.nextInt(40); i > 0; i--) {
            lines.add(
                    !clean && random.nextInt(4) == 0
                            ? EXAMPLES.get(random.nextInt(EXAMPLES.size()))
                            : ORDINARY.get(random.nextInt(clean ? 4 : ORDINARY.size()))
                                    .formatted(random.nextInt(9), random.nextInt(99)));
        }
        return lines.toString().getBytes(UTF_8);
    }

    private static Report whole(JobId job, Map<Source, byte[]> files, Ending ending) {
        List<Evidence> evidence = new ArrayList<>();
        files.forEach((source, bytes) -> {
            SourceReader reader = Rig.ENGINE.reader(source.label(), null);
            reader.read(bytes, 0, bytes.length, null);
            evidence.add(reader.evidence());
        });
        return Rig.ENGINE.judge(JobFacts.ended(job, ending, null), evidence);
    }
}
