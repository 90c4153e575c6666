package io.jobsift.cli.e2e;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** {@code jobsift notify} beside the shared stack, and incidents for it that no job has to cause. */
final class Notifiers {
    private Notifiers() {}

    /** Each receiver is one made by {@link #receiver}. */
    static Running start(String... receivers) throws IOException {
        Path shared = Stack.shared().home().resolve("jobsift.yaml");
        Path config = Scratch.folder("notify").resolve("jobsift.yaml");
        Files.writeString(
                config, Files.readString(shared) + "\nalerts:\n  receivers: [" + String.join(", ", receivers) + "]\n");
        Running notify = Stack.shared()
                .jobsift()
                .with("JOBSIFT_JAVA_OPTS", "-XX:TieredStopAtLevel=1")
                .start("notify", "--config", config);
        notify.awaitThat(() -> notify.stdout().contains("Notifying"));
        return notify;
    }

    /** Kafka keeps its progress under the name, so each test takes its own. */
    static String receiver(String name, String type, String url) {
        return "{name: %s, type: %s, url: \"%s\"}".formatted(name, type, url);
    }

    static Incident incident(String cluster, String job, long revision, Incident.Status status, CauseKind kind) {
        Instant now = Instant.now();
        return new Incident(
                Incident.SCHEMA,
                Ids.of(cluster, job),
                revision,
                status,
                Incident.Scope.JOB,
                cluster,
                List.of(job),
                List.of(Ids.of(job)),
                1,
                List.of(),
                List.of("ana"),
                kind,
                "test.rule",
                "Job " + job + " failed.",
                null,
                null,
                null,
                now.minusSeconds(60),
                now);
    }

    static Incident firing(String cluster, String job) {
        return incident(cluster, job, 1, Incident.Status.FIRING, CauseKind.CRASH);
    }

    static void publish(Incident... incidents) throws InterruptedException, ExecutionException {
        try (KafkaProducer<String, byte[]> producer = new KafkaProducer<>(
                Stack.shared().kafka().toProperties(), new StringSerializer(), new ByteArraySerializer())) {
            for (Incident incident : incidents) {
                producer.send(new ProducerRecord<>(Topic.INCIDENTS.topicName(), incident.id(), Json.bytes(incident)))
                        .get();
            }
        }
    }
}
