package io.jobsift.search.indexer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the records that cannot be indexed. It connects when the first one comes. */
final class DeadLetters implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DeadLetters.class);
    private static final int LONGEST_REASON = 500;

    private final KafkaAccess kafka;
    private final List<Future<RecordMetadata>> sent = new ArrayList<>();
    private @Nullable Producer<byte[], byte[]> producer;

    DeadLetters(KafkaAccess kafka) {
        this.kafka = kafka;
    }

    void add(ConsumerRecord<byte[], byte[]> record, String reason) {
        if (producer == null) {
            producer = new KafkaProducer<>(kafka.toProperties(), new ByteArraySerializer(), new ByteArraySerializer());
        }
        ProducerRecord<byte[], byte[]> letter =
                new ProducerRecord<>(Topic.DEAD_LETTERS.topicName(), record.key(), record.value());
        letter.headers()
                .add("topic", record.topic().getBytes(UTF_8))
                .add(
                        "reason",
                        reason.substring(0, Math.min(reason.length(), LONGEST_REASON))
                                .getBytes(UTF_8));
        sent.add(producer.send(letter));
    }

    /** Returns when Kafka has them, so that their offsets may be committed. */
    void flush() {
        if (!sent.isEmpty()) {
            LOG.warn("{} records could not be indexed, and go to {}", sent.size(), Topic.DEAD_LETTERS.topicName());
        }
        for (Future<RecordMetadata> letter : sent) {
            try {
                letter.get();
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof RecordTooLargeException)) {
                    throw new KafkaException(
                            "Cannot write to " + Topic.DEAD_LETTERS.topicName() + ": " + e.getMessage(), e);
                }
                LOG.warn("One of them is too large to copy, and stays in its own topic only");
            } catch (InterruptedException e) {
                throw new InterruptException(e);
            }
        }
        sent.clear();
    }

    @Override
    public void close() {
        if (producer != null) {
            producer.close(Duration.ofSeconds(1));
        }
    }
}
