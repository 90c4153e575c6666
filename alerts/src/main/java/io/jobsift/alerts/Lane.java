package io.jobsift.alerts;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Topic;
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
final class Lane implements ConsumerRebalanceListener, AutoCloseable {
    static final Duration REPEAT = Duration.ofSeconds(30);

    private final KafkaConsumer<String, byte[]> consumer;
    private final Supplier<Board> boards;
    private final Sender sender;
    private final Map<TopicPartition, Track> tracks = new HashMap<>();
    private Map<TopicPartition, OffsetAndMetadata> committed = Map.of();
    private Instant nextRepeat = Instant.EPOCH;

    Lane(KafkaConsumer<String, byte[]> consumer, Supplier<Board> boards, Sender sender) {
        this.consumer = consumer;
        this.boards = boards;
        this.sender = sender;
    }

    void run(Worker worker) throws InterruptedException {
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
            tracks.put(partition, new Track(boards.get(), resumeAt, offset == null));
        });
        consumer.seekToBeginning(partitions);
        nextRepeat = Instant.EPOCH;
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        partitions.forEach(tracks::remove);
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
    }

    private Duration idleTime() {
        Duration rest = sender.rest();
        return rest.isZero() || rest.compareTo(Consumers.POLL) > 0 ? Consumers.POLL : rest;
    }

    private void read(Duration wait) {
        tracks.forEach((partition, track) -> {
            if (track.waiting() > 0) {
                consumer.pause(List.of(partition));
            } else {
                consumer.resume(List.of(partition));
            }
        });
        ConsumerRecords<String, byte[]> records = consumer.poll(wait);
        tracks.forEach((partition, track) -> track.read(records.records(partition), consumer.position(partition)));
    }

    /** Gives the partitions turns until all are idle, or until it is time to poll. True if more may be waiting. */
    private boolean deliver() throws InterruptedException {
        Instant deadline = Instant.now().plus(Consumers.POLL);
        Deque<Track> busy = new ArrayDeque<>(tracks.values());
        while (!busy.isEmpty() && sender.rest().isZero()) {
            if (Instant.now().isAfter(deadline)) {
                return true;
            }
            Track track = busy.remove();
            if (track.step(sender)) {
                busy.add(track);
            }
        }
        return false;
    }

    private void commit() {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        tracks.forEach((partition, track) ->
                track.offset().ifPresent(offset -> offsets.put(partition, new OffsetAndMetadata(offset))));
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
        if (now.isBefore(nextRepeat) || !sender.rest().isZero()) {
            return;
        }
        List<Incident> firing = new ArrayList<>();
        for (Track track : tracks.values()) {
            Optional<List<Incident>> standing = track.standing(now);
            if (standing.isEmpty()) {
                return;
            }
            firing.addAll(standing.get());
        }
        if (sender.repeat(firing)) {
            nextRepeat = now.plus(REPEAT);
        }
    }
}
