package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.indexer.Indexer;
import io.jobsift.search.indexer.Retention;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.Test;

/**
 * Opens a whole home that release 0.1.0 wrote: its topics, state, indices, spool and tokens.
 *
 * <p>In it, {@code crashed} is bo's, and {@code overruled} is ana's, whose token lies in {@code ana-token}. The stack
 * was stopped while {@code running} was in the middle of a traceback, so the rest of that job is in the spool. The
 * home's configuration lets nothing expire for a century. Its logs, and the positions in files, were removed.
 */
final class OldHomeIT {
    private static final Path SAMPLE = Path.of("src/test/resources/formats/v1/home.tar.gz");

    @Test
    void allThatItStoredIsThereAndItsRunningJobFinishes() throws IOException {
        Path home = Scratch.folder("old-home");
        Running.program("tar", "-xzf", SAMPLE.toString(), "--no-same-owner", "-C", home.toString())
                .expect(0);
        String operator = Files.readString(home.resolve("stack/operator-token")).strip();

        try (Stack stack = Stack.in(home, "up")) {
            assertThat(stack.endpoints().token()).isEqualTo(operator);
            assertEndedJobsAreKept(stack);
            assertTheOverruleCanBeWithdrawn(new Visitor(
                    stack, "ana", Files.readString(home.resolve("ana-token")).strip()));
            assertTheRunningJobFinishes(stack);
            assertThat(stack.run("doctor").expect(0).stdout()).containsPattern("OK +dead letters");
            assertOldReportsLeaveKafka(stack);
        }
    }

    private static void assertEndedJobsAreKept(Stack stack) {
        Report crashed = stack.run("verdict", "crashed", "--json").expect(20).json(Report.class);

        assertThat(crashed.owner()).isEqualTo("bo");
        assertThat(crashed.cause().line()).isEqualTo(3);
        assertThat(stack.get("/api/v1/jobs/crashed/log").body())
                .isEqualTo("step 1\nstep 2\ndouble free or corruption (out)\n");
        assertThat(stack.get("/api/v1/search?q=corruption").body()).contains("\"lines\":1,");
        assertThat(stack.get("/api/v1/incidents?key=" + crashed.key()).body()).contains("Job crashed of bo");
    }

    private static void assertTheOverruleCanBeWithdrawn(Visitor ana) {
        assertThat(ana.get("/api/v1/jobs/crashed").statusCode()).isEqualTo(404);
        assertThat(ana.get("/api/v1/jobs/overruled").body())
                .contains("\"verdict\":\"VALID\"", "Status 3 means converged.");

        assertThat(ana.send("DELETE", "/api/v1/jobs/overruled/overrule", "").statusCode())
                .isIn(200, 202);

        assertThat(Shipped.report(ana.stack(), "overruled", report -> report.overrule() == null)
                        .verdict())
                .isEqualTo(Verdict.INVALID);
    }

    private static void assertTheRunningJobFinishes(Stack stack) {
        Report before = Shipped.report(stack, "running", _any -> true);
        assertThat(before.isFinal()).isFalse();
        assertThat(before.lines()).isEqualTo(22);

        stack.run("ship", "--pending").expect(0);
        Report after = stack.run("verdict", "running", "--wait", 240, "--json")
                .expect(20)
                .json(Report.class);

        assertThat(after.key()).isEqualTo(before.key());
        assertThat(after.isFinal()).isTrue();
        assertThat(after.lines()).isEqualTo(29);
        assertThat(after.missing()).isEmpty();
        assertThat(after.cause().kind()).isEqualTo(CauseKind.HOST_MEMORY);
        assertThat(after.cause().line()).isEqualTo(24);
        assertThat(stack.get("/api/v1/search?q=solver").body()).contains("\"lines\":25,");
        assertThat(stack.get("/api/v1/jobs/running/log").body())
                .hasLineCount(29)
                .contains("<module>\n    grid = load()\n");
        assertThat(stack.get("/api/v1/jobs").body()).contains("\"total\":3,");
    }

    /** The sample is older than the default retention of reports. */
    private static void assertOldReportsLeaveKafka(Stack stack) {
        assertThat(reportsInKafka(stack)).anyMatch(record -> record.contains("double free"));
        assertThat(reportsInKafka(stack)).anyMatch(record -> record.contains("Status 3 means converged."));
        try (Indexer _indexer =
                Indexer.start(stack.kafka(), stack.search(), Retention.DEFAULT, new SimpleMeterRegistry())) {
            await().atMost(Running.PATIENCE)
                    .untilAsserted(() -> assertThat(reportsInKafka(stack))
                            .anyMatch(record -> record.contains("\"job\":\"running\""))
                            .noneMatch(record -> record.contains("double free")));
        }
    }

    private static List<String> reportsInKafka(Stack stack) {
        try (var consumer =
                new KafkaConsumer<>(stack.kafka().toProperties(), new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = Stream.of(Topic.JOBS, Topic.DECISIONS)
                    .flatMap(topic -> consumer.partitionsFor(topic.topicName()).stream())
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<String> records = new ArrayList<>();
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                consumer.poll(Duration.ofMillis(200)).forEach(record -> records.add(record.value()));
            }
            return records;
        }
    }
}
