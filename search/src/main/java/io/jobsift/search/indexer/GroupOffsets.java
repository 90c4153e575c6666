package io.jobsift.search.indexer;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.KafkaAccess;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.GroupNotEmptyException;
import org.apache.kafka.common.errors.InterruptException;

/** Asks Kafka how far topics reach and how far groups have read. Every call throws {@link KafkaException}. */
final class GroupOffsets implements AutoCloseable {
    private static final String CALL_MILLIS = "10000";

    private final Admin admin;

    GroupOffsets(KafkaAccess kafka) {
        Properties settings = kafka.toProperties();
        settings.putIfAbsent(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, CALL_MILLIS);
        settings.putIfAbsent(
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                settings.get(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG));
        admin = Admin.create(settings);
    }

    /**
     * The ends of the partitions that hold anything. Open transactions are included, because one transaction's
     * records become readable in its partitions one after another.
     */
    Map<TopicPartition, Long> ends(Collection<String> topics) {
        List<TopicPartition> partitions = get(admin.describeTopics(topics).allTopicNames()).values().stream()
                .flatMap(topic ->
                        topic.partitions().stream().map(part -> new TopicPartition(topic.name(), part.partition())))
                .toList();
        ListOffsetsResult starts = list(partitions, OffsetSpec.earliest());
        Map<TopicPartition, Long> ends = new HashMap<>();
        get(list(partitions, OffsetSpec.latest()).all()).forEach((partition, end) -> {
            if (end.offset() > get(starts.partitionResult(partition)).offset()) {
                ends.put(partition, end.offset());
            }
        });
        return ends;
    }

    private ListOffsetsResult list(List<TopicPartition> partitions, OffsetSpec spec) {
        return admin.listOffsets(
                partitions.stream().collect(Collectors.toMap(Function.identity(), _partition -> spec)));
    }

    boolean hasRead(String group, Map<TopicPartition, Long> ends) {
        if (ends.isEmpty()) {
            return true;
        }
        Map<TopicPartition, OffsetAndMetadata> committed =
                get(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
        return ends.entrySet().stream().allMatch(end -> {
            OffsetAndMetadata read = committed.get(end.getKey());
            return read != null && read.offset() >= end.getValue();
        });
    }

    /** Deletes each partition's records up to the first that is no older than {@code time}. */
    void deleteBefore(Collection<String> topics, Instant time) {
        Map<TopicPartition, Long> ends = ends(topics);
        Map<TopicPartition, RecordsToDelete> old = new HashMap<>();
        get(list(List.copyOf(ends.keySet()), OffsetSpec.forTimestamp(Math.max(0, time.toEpochMilli())))
                        .all())
                .forEach((partition, young) -> {
                    long kept = young.offset() < 0 ? requireNonNull(ends.get(partition)) : young.offset();
                    if (kept > 0) {
                        old.put(partition, RecordsToDelete.beforeOffset(kept));
                    }
                });
        get(admin.deleteRecords(old).all());
    }

    /** Makes the group start from the beginning. False if it has members. */
    boolean forget(String group) {
        try {
            get(admin.deleteConsumerGroups(List.of(group)).all());
            return true;
        } catch (GroupIdNotFoundException e) {
            return true;
        } catch (GroupNotEmptyException e) {
            return false;
        }
    }

    private static <T> T get(KafkaFuture<T> future) {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException failure ? failure : new KafkaException(e);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
