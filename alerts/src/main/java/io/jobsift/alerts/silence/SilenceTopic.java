package io.jobsift.alerts.silence;

import io.jobsift.alerts.kafka.Consumers;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Reads and writes silences. Each method throws a {@link KafkaException} if Kafka does not answer in time. */
public final class SilenceTopic {
    /** A notifier that restarts needs expired silences to work out what they held back. */
    private static final Duration KEPT = Duration.ofDays(30);

    private final KafkaAccess kafka;

    public SilenceTopic(KafkaAccess kafka) {
        this.kafka = kafka;
    }

    /** Oldest first, with those that expired lately. */
    public List<Silence> read() {
        Silences silences = new Silences();
        try (SilenceReader reader = new SilenceReader(kafka, silences)) {
            reader.catchUp();
        }
        return silences.all();
    }

    /** Adds or replaces a silence, and deletes those that are long over. */
    public void write(Silence silence) throws InterruptedException {
        List<Silence> known = read();
        Instant longAgo = Instant.now().minus(KEPT);
        String topic = Topic.SILENCES.topicName();
        Properties settings = kafka.toProperties();
        settings.setProperty(ProducerConfig.MAX_BLOCK_MS_CONFIG, Long.toString(Consumers.PATIENCE.toMillis()));
        try (KafkaProducer<String, byte[]> producer =
                new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer())) {
            producer.send(new ProducerRecord<>(topic, silence.id(), Json.bytes(silence)))
                    .get();
            for (Silence old : known) {
                if (old.expiredAt(longAgo)) {
                    producer.send(new ProducerRecord<>(topic, old.id(), null)).get();
                }
            }
        } catch (ExecutionException e) {
            throw new KafkaException(e.getCause());
        }
    }
}
