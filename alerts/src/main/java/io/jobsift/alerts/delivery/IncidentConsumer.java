package io.jobsift.alerts.delivery;

import io.jobsift.alerts.kafka.Consumers;
import io.jobsift.alerts.message.PayloadFormat;
import io.jobsift.alerts.send.ReceiverClient;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Topic;
import io.jobsift.worker.Worker;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;

/**
 * One receiver's share of {@link Topic#INCIDENTS} in this process. An offset is committed only after the receiver has
 * taken the record, and while records wait for it their partition is paused.
 */
public final class IncidentConsumer implements ConsumerRebalanceListener, AutoCloseable {
    private final KafkaConsumer<String, byte[]> consumer;
    private final Supplier<FiringIncidents> newFiring;
    private final ReceiverClient client;
    private final Map<TopicPartition, PartitionBacklog> backlogs = new HashMap<>();
    private Map<TopicPartition, OffsetAndMetadata> committed = Map.of();
    private Instant nextRepeat = Instant.EPOCH;

    public IncidentConsumer(
            KafkaConsumer<String, byte[]> consumer, Supplier<FiringIncidents> newFiring, ReceiverClient client) {
        this.consumer = consumer;
        this.newFiring = newFiring;
        this.client = client;
    }

    public void run(Worker worker) throws InterruptedException {
        consumer.subscribe(List.of(Topic.INCIDENTS.topicName()), this);
        boolean more = false;
        while (worker.running()) {
            read(more ? Duration.ZERO : idleTime());
            more = deliver();
            commit();
            repeat();
            worker.healthy();
        }
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        if (partitions.isEmpty()) {
            return;
        }
        Map<TopicPartition, OffsetAndMetadata> offsets = consumer.committed(Set.copyOf(partitions));
        consumer.endOffsets(partitions).forEach((partition, end) -> {
            OffsetAndMetadata offset = offsets.get(partition);
            long resumeAt = offset == null ? end : Math.min(end, offset.offset());
            backlogs.put(partition, new PartitionBacklog(newFiring.get(), resumeAt, offset == null));
        });
        consumer.seekToBeginning(partitions);
        nextRepeat = Instant.EPOCH;
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        partitions.forEach(backlogs::remove);
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
    }

    private Duration idleTime() {
        Duration rest = client.health().rest();
        return rest.isZero() || rest.compareTo(Consumers.POLL) > 0 ? Consumers.POLL : rest;
    }

    private void read(Duration wait) {
        backlogs.forEach((partition, backlog) -> {
            if (backlog.waiting() > 0) {
                consumer.pause(List.of(partition));
            } else {
                consumer.resume(List.of(partition));
            }
        });
        ConsumerRecords<String, byte[]> records = consumer.poll(wait);
        backlogs.forEach(
                (partition, backlog) -> backlog.read(records.records(partition), consumer.position(partition)));
    }

    /** Gives the partitions turns until all are idle, or until it is time to poll. True if more may be waiting. */
    private boolean deliver() throws InterruptedException {
        Instant deadline = Instant.now().plus(Consumers.POLL);
        Deque<PartitionBacklog> busy = new ArrayDeque<>(backlogs.values());
        while (!busy.isEmpty() && client.health().rest().isZero()) {
            if (Instant.now().isAfter(deadline)) {
                return true;
            }
            PartitionBacklog backlog = busy.remove();
            if (backlog.step(client)) {
                busy.add(backlog);
            }
        }
        return false;
    }

    private void commit() {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        backlogs.forEach((partition, backlog) ->
                backlog.offset().ifPresent(offset -> offsets.put(partition, new OffsetAndMetadata(offset))));
        if (offsets.isEmpty() || offsets.equals(committed)) {
            return;
        }
        try {
            consumer.commitSync(offsets);
            committed = offsets;
        } catch (RebalanceInProgressException e) {
            // Whoever gets the partitions sends these few messages again.
            committed = Map.of();
        }
    }

    private void repeat() throws InterruptedException {
        Instant now = Instant.now();
        if (now.isBefore(nextRepeat) || !client.health().rest().isZero()) {
            return;
        }
        List<Incident> firing = new ArrayList<>();
        for (PartitionBacklog backlog : backlogs.values()) {
            Optional<List<Incident>> standing = backlog.standing(now);
            if (standing.isEmpty()) {
                return;
            }
            firing.addAll(standing.get());
        }
        if (client.repeat(firing)) {
            nextRepeat = now.plus(PayloadFormat.REPEAT);
        }
    }
}
