package io.jobsift.processors.rejudge;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.source.Shipments;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** Has the processors read the chunks that Kafka still keeps again, under their present rules. */
public final class Rejudging {

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Predicate<JobId> wanted;
    private final long bytesPerSecond;
    private final String round = UUID.randomUUID().toString();
    private final Set<String> jobs = new HashSet<>();
    private final AtomicReference<@Nullable Exception> failure = new AtomicReference<>();
    private long bytes;

    /** The copies queue with live output, so {@code bytesPerSecond} should be well below what the processors read. */
    public Rejudging(Predicate<JobId> wanted, long bytesPerSecond) {
        this.wanted = wanted;
        this.bytesPerSecond = bytesPerSecond;
    }

    /** Returns when Kafka has the copies. Throws {@link KafkaException} if it cannot be reached or refuses them. */
    public Copied run(KafkaAccess kafka) throws InterruptedException {
        Properties reading = kafka.toProperties();
        reading.setProperty(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        reading.setProperty(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        reading.setProperty(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false");
        Properties writing = kafka.toProperties();
        writing.setProperty(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
        try (var consumer = new KafkaConsumer<>(reading, new StringDeserializer(), new ByteArrayDeserializer());
                var producer = new KafkaProducer<>(writing, new StringSerializer(), new ByteArraySerializer())) {
            copyAll(consumer, producer);
            producer.flush();
        }
        Exception failed = failure.get();
        if (failed != null) {
            throw new KafkaException(failed.getMessage(), failed);
        }
        return new Copied(jobs.size(), bytes);
    }

    private void copyAll(KafkaConsumer<String, byte[]> consumer, KafkaProducer<String, byte[]> producer)
            throws InterruptedException {
        List<TopicPartition> partitions = consumer.partitionsFor(Topic.CHUNKS.topicName(), PATIENCE).stream()
                .map(info -> new TopicPartition(info.topic(), info.partition()))
                .toList();
        if (partitions.isEmpty()) {
            throw new KafkaException("the topic " + Topic.CHUNKS.topicName() + " does not exist");
        }
        consumer.assign(partitions);
        Map<TopicPartition, Long> ends = new HashMap<>(consumer.endOffsets(partitions, PATIENCE));
        long start = System.nanoTime();
        long heard = start;
        while (!ends.isEmpty() && failure.get() == null) {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofMillis(200))) {
                copyOf(record).ifPresent(copy -> send(producer, copy));
                TimeUnit.NANOSECONDS.sleep(start + (long) (1e9 * bytes / bytesPerSecond) - System.nanoTime());
                heard = System.nanoTime();
            }
            ends.entrySet().removeIf(end -> consumer.position(end.getKey(), PATIENCE) >= end.getValue());
            consumer.pause(partitions.stream()
                    .filter(partition -> !ends.containsKey(partition))
                    .toList());
            if (System.nanoTime() - heard > PATIENCE.toNanos()) {
                throw new TimeoutException("it sent nothing for " + PATIENCE.toSeconds() + " s");
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback takes the outcome.
    private void send(KafkaProducer<String, byte[]> producer, ProducerRecord<String, byte[]> copy) {
        producer.send(copy, (sent, failed) -> failure.compareAndSet(null, failed));
    }

    /** A copy's {@code writtenAt} is on Kafka's clock, as the first reading took it. */
    public Optional<ProducerRecord<String, byte[]>> copyOf(ConsumerRecord<String, byte[]> record) {
        if (record.key() == null
                || record.value() == null
                || record.headers().lastHeader(Stage.Input.REREAD_HEADER) != null) {
            return Optional.empty();
        }
        Shipment shipment;
        try {
            shipment = Shipments.read(new Stage.Input(record.key(), record.value(), record.timestamp(), null));
        } catch (FormatException alreadyADeadLetter) {
            return Optional.empty();
        }
        if (Shipments.end(shipment) == 0 || !wanted.test(shipment.job())) {
            return Optional.empty();
        }
        if (shipment instanceof Shipment.Chunk chunk) {
            Instant written = Instant.ofEpochMilli(Shipments.written(chunk, record.timestamp()));
            shipment = new Shipment.Chunk(chunk.job(), chunk.source(), chunk.offset(), written, written, chunk.bytes());
            bytes += chunk.bytes().length;
        }
        jobs.add(shipment.job().keyed(shipment.job().owner(), true).key());
        ProducerRecord<String, byte[]> copy =
                new ProducerRecord<>(record.topic(), record.partition(), record.key(), Frames.encode(shipment));
        copy.headers().add(Stage.Input.REREAD_HEADER, round.getBytes(UTF_8));
        return Optional.of(copy);
    }

    /** How much was queued. */
    public record Copied(int jobs, long bytes) {}
}
