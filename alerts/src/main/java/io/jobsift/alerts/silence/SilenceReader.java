package io.jobsift.alerts.silence;

import io.jobsift.alerts.kafka.Consumers;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import io.jobsift.worker.Worker;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Reads all of {@link Topic#SILENCES} into a table. */
public final class SilenceReader implements AutoCloseable {
    private final KafkaConsumer<String, byte[]> consumer;
    private final Silences silences;

    public SilenceReader(KafkaAccess kafka, Silences silences) {
        this.consumer = Consumers.alone(kafka);
        this.silences = silences;
    }

    /** Returns when all that the topic holds now has been read, and throws if Kafka does not answer. */
    public void catchUp() {
        String topic = Topic.SILENCES.topicName();
        if (consumer.assignment().isEmpty()) {
            consumer.assign(consumer.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList());
        }
        if (consumer.assignment().isEmpty()) {
            throw new UnknownTopicOrPartitionException("it has no topic " + topic + ", which \"jobsift init\" creates");
        }
        Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
        Instant deadline = Instant.now().plus(Consumers.PATIENCE);
        while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
            if (Instant.now().isAfter(deadline)) {
                throw new TimeoutException("it stopped answering");
            }
            poll();
        }
    }

    /** Reads until the worker stops. A poll is silent when Kafka is gone, so this also asks it something now and then. */
    public void follow(Worker worker, Runnable caughtUp) {
        while (worker.running()) {
            catchUp();
            caughtUp.run();
            worker.healthy();
            Instant nextQuestion = Instant.now().plus(Consumers.PATIENCE);
            while (worker.running() && Instant.now().isBefore(nextQuestion)) {
                poll();
            }
        }
    }

    private void poll() {
        consumer.poll(Consumers.POLL).forEach(record -> silences.apply(record.key(), record.value()));
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}
