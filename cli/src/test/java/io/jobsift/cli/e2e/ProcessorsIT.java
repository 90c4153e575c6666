package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What a test driver hides: several partitions, the broker's clock, and transactions that a crash cuts short. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ProcessorsIT {
    private static final String SETTINGS = """
            topics:
              partitions: 3
            process:
              lost_after: 4s
            """;
    private static final String RULE = """
            version: 1
            reference: https://example.org/solver
            rules:
              - {id: site.tangled, role: cause, kind: numerical, match: the mesh is tangled, title: The mesh is tangled,
                 advice: Refine it., examples: [the mesh is tangled]}
            """;

    private final Stack stack = Stack.configured(SETTINGS, "up");
    private final KafkaProducer<String, byte[]> producer =
            new KafkaProducer<>(stack.kafka().toProperties(), new StringSerializer(), new ByteArraySerializer());
    private final Reports reports = new Reports(stack.kafka());

    @AfterAll
    void stop() {
        reports.close();
        producer.close();
        stack.close();
    }

    @Test
    void ticksFromEveryPartitionShowThatAShipperIsGoneDespiteGarbage() {
        for (Topic topic : List.of(
                Topic.CHUNKS,
                Topic.LINES,
                Topic.HOST_MESSAGES,
                Topic.DECISIONS,
                Topic.DIGESTS,
                Topic.BY_HOST,
                Topic.BY_NAME,
                Topic.LINES_BY_JOB)) {
            IntStream.range(0, 3)
                    .forEach(partition -> producer.send(
                            new ProducerRecord<>(topic.topicName(), partition, "garbage", new byte[] {1, 2, 3})));
        }
        List<String> jobs = IntStream.range(0, 9).mapToObj(i -> "silent-" + i).toList();
        jobs.forEach(job -> ship(chunk(id(job), 0, 0, "working\n")));

        stack.process()
                .awaitThat(() -> jobs.stream()
                        .allMatch(job -> reports.of(job)
                                .filter(report -> report.state() == JobState.LOST)
                                .isPresent()));
    }

    @Test
    void hostsAndBaselinesMeetTheirJobsAcrossPartitions() {
        List<String> hosts = IntStream.range(0, 12).mapToObj(i -> "n" + i).toList();
        JobInfo info = new JobInfo("solver", hosts, 12, null, Instant.now().minusSeconds(1));
        ship(new Shipment.Started(id("first"), info, null));
        ship(new Shipment.Ended(id("first"), new Ending(0, null, null, info.started()), List.of()));
        stack.process().awaitThat(() -> reports.isFinal("first", report -> report.verdict() == Verdict.VALID));

        ship(new Shipment.Started(id("second"), info, null));
        for (String host : hosts) {
            HostMessage killed = new HostMessage(
                    1, "local", host, Instant.now(), "Out of memory: Killed process 42 (solver) total-vm:9000kB");
            producer.send(new ProducerRecord<>(Topic.HOST_MESSAGES.topicName(), Json.bytes(killed)));
        }
        producer.flush();
        ship(new Shipment.Ended(id("second"), Ending.ofExitCode(137), List.of()));

        stack.process()
                .awaitThat(() -> reports.isFinal(
                        "second", report -> report.cause().hosts().size() == hosts.size()));
        assertThat(reports.of("second").orElseThrow().comparison().baseline()).isEqualTo("job first");
    }

    @Test
    void countsStayExactOverACrashAResendAndNewRules() throws IOException {
        JobId job = id("survivor");
        String text = "the mesh is tangled\n".repeat(50);
        List<Shipment> chunks = IntStream.range(0, 600)
                .mapToObj(i -> chunk(job, i % 6, (long) i / 6 * text.length(), text))
                .toList();
        chunks.subList(0, 300).forEach(this::ship);
        stack.process()
                .awaitThat(() -> reports.of(job.job())
                        .filter(report -> report.lines() == 300 * 50)
                        .isPresent());
        chunks.subList(300, 500).forEach(this::ship);
        producer.flush();
        stack.kill();
        Path rules = Scratch.folder("rules");
        Files.writeString(rules.resolve("site.yaml"), RULE);
        Files.writeString(stack.home().resolve("jobsift.yaml"), SETTINGS + "  rules: [" + rules + "]\n");
        stack.start();
        chunks.subList(200, 600).forEach(this::ship);
        IntStream.range(0, 6).forEach(number -> ship(new Shipment.Closed(job, source(number), 100L * text.length())));
        ship(new Shipment.Ended(job, Ending.ofExitCode(0), List.of()));
        stack.process().awaitThat(() -> reports.isFinal(job.job(), report -> true));
        assertThat(reports.of(job.job()).orElseThrow().cause().count()).isLessThan(600 * 50);

        assertThat(stack.run("rejudge", job.job()).expect(0).stdout()).contains("of 1 job ");
        stack.process()
                .awaitThat(() ->
                        reports.isFinal(job.job(), report -> report.cause().count() == 600 * 50));
        assertThat(reports.of(job.job()).orElseThrow().lines()).isEqualTo(600 * 50);
        stack.process()
                .awaitThat(() -> stack.run("search", "tangled", "--json").jsonLines(JsonNode.class).stream()
                                .mapToLong(hit -> hit.get("count").asLong())
                                .sum()
                        == 600 * 50);
    }

    @Test
    void rejudgeNamesAJobThatKafkaDoesNotHave() {
        assertThat(stack.run("rejudge", "nobody").expect(2).stderr()).contains("Kafka keeps no output of nobody");
    }

    private void ship(Shipment shipment) {
        producer.send(new ProducerRecord<>(Topic.CHUNKS.topicName(), shipment.key(), Frames.encode(shipment)));
    }

    private static Shipment chunk(JobId job, int source, long offset, String text) {
        return new Shipment.Chunk(job, source(source), offset, Instant.now(), Instant.now(), text.getBytes(UTF_8));
    }

    private static Source source(int number) {
        return new Source("s" + number, "rank" + number + ".log", 0, null);
    }

    private static JobId id(String job) {
        return new JobId("local", job, 0, 0, null);
    }
}
