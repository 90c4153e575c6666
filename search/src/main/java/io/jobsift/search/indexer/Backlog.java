package io.jobsift.search.indexer;

import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells when what was shipped has come through the processors and the indexer. It is thread-safe. */
public final class Backlog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Backlog.class);
    private static final long FIRST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 500;

    private final KafkaAccess kafka;
    private final String processorsGroup;
    private final ExecutorService waits = Executors.newCachedThreadPool();
    private @Nullable GroupOffsets offsets;

    /** Connects on first use. */
    public Backlog(KafkaAccess kafka, String processorsGroup) {
        this.kafka = kafka;
        this.processorsGroup = processorsGroup;
    }

    /** Whether the reports came to reflect all that Kafka held at the call. False, too, if Kafka does not answer. */
    public boolean awaitIndexed(Duration limit) throws InterruptedException {
        Future<Boolean> followed = waits.submit(this::follow);
        try {
            return followed.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            LOG.warn("Cannot tell how far the pipeline has come: {}", e.getMessage());
            return false;
        } finally {
            followed.cancel(true);
        }
    }

    /** Each stage commits its offsets with or after its output, so the next stage's ends include that output. */
    private boolean follow() throws InterruptedException {
        await(processorsGroup, List.of(Topic.CHUNKS.topicName(), Topic.DECISIONS.topicName()));
        await(processorsGroup, List.of(Topic.DIGESTS.topicName()));
        await(processorsGroup, List.of(Topic.BY_ARRAY.topicName()));
        await(IndexerGroup.REPORTS.id(), IndexerGroup.REPORTS.topicNames());
        return true;
    }

    private void await(String group, List<String> topics) throws InterruptedException {
        Map<TopicPartition, Long> ends = offsets().ends(topics);
        long pause = FIRST_PAUSE_MILLIS;
        while (!offsets().hasRead(group, ends)) {
            Thread.sleep(pause);
            pause = Math.min(LONGEST_PAUSE_MILLIS, pause + pause / 4);
        }
    }

    private synchronized GroupOffsets offsets() {
        if (offsets == null) {
            offsets = new GroupOffsets(kafka);
        }
        return offsets;
    }

    @Override
    public synchronized void close() {
        waits.shutdownNow();
        if (offsets != null) {
            offsets.close();
        }
    }
}
