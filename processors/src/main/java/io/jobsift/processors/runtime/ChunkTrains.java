package io.jobsift.processors.runtime;

import io.jobsift.schemas.Topic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.streams.processor.api.Record;

/**
 * Couples the chunks of one source that a poll brings in a row, so that stage one stores and reports on them once.
 * Kafka Streams may commit between any two records, so they must reach it as one: the first, with the others in a
 * header that exists only in memory. It commits either that record's offset or one beyond the whole train.
 *
 * <p>Kafka makes this class by name.
 */
public final class ChunkTrains implements ConsumerInterceptor<byte[], byte[]> {
    private static final String HEADER = "jobsift-train";

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> polled) {
        Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> coupled = new LinkedHashMap<>();
        for (TopicPartition partition : polled.partitions()) {
            List<ConsumerRecord<byte[], byte[]>> records = polled.records(partition);
            coupled.put(partition, partition.topic().equals(Topic.CHUNKS.topicName()) ? couple(records) : records);
        }
        return new ConsumerRecords<>(coupled, polled.nextOffsets());
    }

    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

    @Override
    public void configure(Map<String, ?> settings) {}

    @Override
    public void close() {}

    /** The record, and those that were coupled to it. */
    static List<Record<String, byte[]>> uncouple(Record<String, byte[]> first) {
        if (!(first.headers().lastHeader(HEADER) instanceof Wagons wagons)) {
            return List.of(first);
        }
        first.headers().remove(HEADER);
        List<Record<String, byte[]>> train = new ArrayList<>(List.of(first));
        for (ConsumerRecord<byte[], byte[]> wagon : wagons.records()) {
            train.add(new Record<>(first.key(), wagon.value(), wagon.timestamp(), wagon.headers()));
        }
        return train;
    }

    private static List<ConsumerRecord<byte[], byte[]>> couple(List<ConsumerRecord<byte[], byte[]>> records) {
        List<ConsumerRecord<byte[], byte[]>> firsts = new ArrayList<>();
        int start = 0;
        while (start < records.size()) {
            ConsumerRecord<byte[], byte[]> first = records.get(start);
            int end = start + 1;
            while (end < records.size()
                    && Arrays.equals(records.get(end).key(), first.key())
                    && records.get(end).timestamp() >= 0) {
                end++;
            }
            if (end > start + 1) {
                first.headers().add(new Wagons(List.copyOf(records.subList(start + 1, end))));
            }
            firsts.add(first);
            start = end;
        }
        return firsts;
    }

    private record Wagons(List<ConsumerRecord<byte[], byte[]>> records) implements Header {
        @Override
        public String key() {
            return HEADER;
        }

        @Override
        public byte[] value() {
            return new byte[0];
        }
    }
}
