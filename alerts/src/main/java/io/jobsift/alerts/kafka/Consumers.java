package io.jobsift.alerts.kafka;

import io.jobsift.schemas.KafkaAccess;
import java.time.Duration;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Consumers that read only what is committed, and commit nothing by themselves. */
public final class Consumers {
    /** How long any one call to Kafka may take. */
    public static final Duration PATIENCE = Duration.ofSeconds(10);
    /** How long a poll waits for records, and so how soon a thread notices that it should stop. */
    public static final Duration POLL = Duration.ofMillis(500);

    private Consumers() {}

    public static KafkaConsumer<String, byte[]> alone(KafkaAccess kafka) {
        return open(kafka.toProperties());
    }

    /** The partitions of a member that was killed pass to another, or to its successor, after {@link #PATIENCE}. */
    public static KafkaConsumer<String, byte[]> inGroup(KafkaAccess kafka, String group) {
        Properties settings = kafka.toProperties();
        settings.setProperty(ConsumerConfig.GROUP_ID_CONFIG, group);
        settings.setProperty(ConsumerConfig.GROUP_PROTOCOL_CONFIG, "classic");
        settings.putIfAbsent(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, Long.toString(PATIENCE.toMillis()));
        return open(settings);
    }

    private static KafkaConsumer<String, byte[]> open(Properties settings) {
        settings.setProperty(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.setProperty(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
        settings.setProperty(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.setProperty(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false");
        settings.putIfAbsent(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, Long.toString(PATIENCE.toMillis()));
        return new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer());
    }
}
