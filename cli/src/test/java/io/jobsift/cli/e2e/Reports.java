package io.jobsift.cli.e2e;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Follows the topic of reports, as a workflow engine would. */
final class Reports implements AutoCloseable {
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Map<String, Report> latest = new HashMap<>();

    Reports(KafkaAccess kafka) {
        Properties settings = kafka.toProperties();
        settings.setProperty("isolation.level", "read_committed");
        settings.setProperty("auto.offset.reset", "earliest");
        consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        consumer.assign(consumer.partitionsFor(Topic.JOBS.topicName()).stream()
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList());
    }

    /** The job's latest report so far. */
    Optional<Report> of(String job) {
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(20))) {
            read(record.value()).ifPresent(report -> latest.put(report.job(), report));
        }
        return Optional.ofNullable(latest.get(job));
    }

    /** Other tests write garbage to a shared stack's topics. */
    private static Optional<Report> read(byte[] value) {
        try {
            return Optional.ofNullable(value).map(bytes -> Json.read(bytes, Report.class));
        } catch (FormatException garbage) {
            return Optional.empty();
        }
    }

    boolean isFinal(String job, Predicate<Report> condition) {
        return of(job).filter(Report::isFinal).filter(condition).isPresent();
    }

    @Override
    public void close() {
        consumer.close();
    }
}
