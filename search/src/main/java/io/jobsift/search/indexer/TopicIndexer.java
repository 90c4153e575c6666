package io.jobsift.search.indexer;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.worker.Worker;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.Refresh;
import org.opensearch.client.opensearch.indices.RefreshResponse;

/** Copies one group's topics to OpenSearch. An offset is committed only when its record has an outcome that lasts. */
final class TopicIndexer implements AutoCloseable {
    private static final int BATCH_BYTES = 4 << 20;
    private static final int BATCH_RECORDS = 4096;
    private static final Duration POLL = Duration.ofMillis(500);
    /** A request costs OpenSearch an fsync, and one with reports a new segment, so a trickle is gathered this long. */
    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(300);

    private static final Duration LOOK_AT_LINES_EVERY = Duration.ofMillis(25);
    private static final Duration PROBE_EVERY = Duration.ofSeconds(15);

    private final IndexerGroup group;
    private final Setting setting;
    private final Worker worker;
    private final BulkWriter writer;
    private final GroupOffsets offsets;
    private final DeadLetters deadLetters;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final IdentityHashMap<Document, ConsumerRecord<byte[], byte[]>> origins = new IdentityHashMap<>();
    private Map<TopicPartition, OffsetAndMetadata> committed = Map.of();
    private String storeId = "";
    private long nextBatchDue = System.nanoTime();

    /** What the groups of one indexer share. */
    record Setting(KafkaAccess kafka, Connection connection, Retention retention, OutcomeCounters outcomes) {}

    private TopicIndexer(IndexerGroup group, Setting setting, Worker worker, GroupOffsets offsets) {
        this.group = group;
        this.setting = setting;
        this.worker = worker;
        this.offsets = offsets;
        this.writer = new BulkWriter(setting.connection(), setting.outcomes(), worker);
        this.deadLetters = new DeadLetters(setting.kafka());
        this.consumer = new KafkaConsumer<>(
                consumerSettings(group, setting.kafka()), new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** Runs until Kafka fails it or the worker is stopped. The next run goes on from the committed offsets. */
    static void run(IndexerGroup group, Setting setting, Worker worker) {
        try (GroupOffsets offsets = new GroupOffsets(setting.kafka());
                TopicIndexer indexer = new TopicIndexer(group, setting, worker, offsets)) {
            indexer.copy();
        }
    }

    private static Properties consumerSettings(IndexerGroup group, KafkaAccess kafka) {
        Properties settings = kafka.toProperties();
        settings.setProperty(ConsumerConfig.GROUP_ID_CONFIG, group.id());
        settings.setProperty(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.setProperty(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
        settings.setProperty(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.setProperty(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false");
        // A fetch is limited by its compressed size, and a repetitive log unpacks to a hundred times that.
        settings.setProperty(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, "32");
        settings.putIfAbsent(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, Integer.toString(2 * BATCH_BYTES));
        settings.putIfAbsent(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, "10000");
        settings.putIfAbsent(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, "1000");
        return settings;
    }

    /** Returns when the indices turn out to be new ones. */
    private void copy() {
        storeId = currentStoreId();
        consumer.subscribe(group.topicNames(), new Rewinder());
        while (worker.running() && storeId.equals(currentStoreId())) {
            // A consumer polls a dead broker or a missing topic without a word.
            offsets.ends(group.topicNames());
            long nextProbe = System.nanoTime() + PROBE_EVERY.toNanos();
            while (worker.running() && System.nanoTime() - nextProbe < 0) {
                worker.healthy();
                write(nextBatch());
                deadLetters.flush();
                commit();
            }
        }
    }

    private String currentStoreId() {
        return worker.retry(() -> {
            try {
                writer.ensureTemplates();
                return IndexTemplates.storeId(setting.connection());
            } catch (SearchUnavailableException e) {
                writer.doubtTemplates();
                throw e;
            }
        });
    }

    /** Each committed offset names the indices that it was written to. If those are gone, all is read again. */
    private final class Rewinder implements ConsumerRebalanceListener {
        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
            consumer.committed(Set.copyOf(partitions)).forEach((partition, offset) -> {
                if (offset != null && !offset.metadata().equals(storeId)) {
                    consumer.seekToBeginning(List.of(partition));
                }
            });
        }

        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            committed = Map.of();
        }
    }

    private List<Document> nextBatch() {
        origins.clear();
        List<Document> batch = new ArrayList<>();
        int records = 0;
        long bytes = 0;
        while (records < BATCH_RECORDS && bytes < BATCH_BYTES) {
            Duration early = Duration.ofNanos(Math.max(0, nextBatchDue - System.nanoTime()));
            ConsumerRecords<byte[], byte[]> polled = consumer.poll(records == 0 ? POLL : early);
            if (polled.isEmpty() && (records == 0 || early.isZero())) {
                break;
            }
            records += polled.count();
            Instant now = Instant.now();
            for (ConsumerRecord<byte[], byte[]> record : polled) {
                Document document = document(record, now);
                if (document != null) {
                    batch.add(document);
                    origins.put(document, record);
                    bytes += Math.max(document.bytes(), record.value().length / 8);
                }
            }
        }
        if (records > 0) {
            nextBatchDue = System.nanoTime() + BETWEEN_BATCHES.toNanos();
        }
        return batch;
    }

    private @Nullable Document document(ConsumerRecord<byte[], byte[]> record, Instant now) {
        Topic topic = group.topic(record.topic());
        Index index = group.index(topic);
        try {
            Document document = record.value() == null ? null : Document.of(topic, record.value(), now);
            if (document != null
                    && document.time().isAfter(now.minus(setting.retention().age(index)))) {
                return document;
            }
            setting.outcomes().count(index, IndexOutcome.EXPIRED);
        } catch (FormatException e) {
            setting.outcomes().count(index, IndexOutcome.MALFORMED);
            deadLetters.add(record, String.valueOf(e.getMessage()));
        }
        return null;
    }

    /** Whoever sees a final report can find all of its job's lines; nothing else waits for them. */
    private void write(List<Document> batch) {
        Refresh refresh = batch.stream().anyMatch(Document::isAwaited) ? Refresh.True : Refresh.False;
        List<Document> finalReports =
                batch.stream().filter(Document::isFinalReport).toList();
        writer.write(
                batch.stream().filter(document -> !document.isFinalReport()).toList(), refresh, this::reject);
        if (!finalReports.isEmpty()) {
            awaitLines();
            writer.write(finalReports, refresh, this::reject);
        }
    }

    private void reject(Document document, String reason) {
        deadLetters.add(requireNonNull(origins.get(document)), reason);
    }

    /** The lines may be another indexer's to write, so it goes by the group's offsets. */
    private void awaitLines() {
        Map<TopicPartition, Long> ends = offsets.ends(IndexerGroup.LINES.topicNames());
        while (!offsets.hasRead(IndexerGroup.LINES.id(), ends)) {
            worker.sleep(LOOK_AT_LINES_EVERY);
        }
        worker.retry(this::refreshLines);
    }

    private RefreshResponse refreshLines() {
        RefreshResponse refreshed = setting.connection()
                .call(client -> client.indices()
                        .refresh(refresh -> refresh.index(Index.EVENTS.pattern(), Index.LOGS.pattern())));
        if (refreshed.shards().failed() > 0) {
            throw new SearchUnavailableException("OpenSearch could not refresh all shards of the events and logs.");
        }
        return refreshed;
    }

    /** Positions, unlike the records' offsets, also pass the markers and aborted records of transactions. */
    private void commit() {
        Map<TopicPartition, OffsetAndMetadata> positions = new HashMap<>();
        for (TopicPartition partition : consumer.assignment()) {
            positions.put(partition, new OffsetAndMetadata(consumer.position(partition), storeId));
        }
        if (!positions.equals(committed)) {
            try {
                consumer.commitSync(positions);
                committed = positions;
            } catch (RebalanceInProgressException e) {
                committed = Map.of();
            }
        }
    }

    @Override
    public void close() {
        deadLetters.close();
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
    }
}
