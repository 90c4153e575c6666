package io.jobsift.search.indexer;

import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.worker.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.kafka.common.KafkaException;

/** Copies logs, events, reports and incidents from Kafka to OpenSearch, and drops them when they are old. */
public final class Indexer implements AutoCloseable {
    private static final Duration RETENTION_EVERY = Duration.ofMinutes(10);

    private final Connection connection;
    private final List<Worker> workers;

    private Indexer(Connection connection, List<Worker> workers) {
        this.connection = connection;
        this.workers = workers;
    }

    /**
     * Returns at once, and waits in the background for whichever service is away. It installs the templates. Throws
     * {@link IllegalArgumentException} for a URL or a CA file that cannot be used.
     */
    public static Indexer start(KafkaAccess kafka, SearchAccess search, Retention retention, MeterRegistry meters) {
        Connection connection = new Connection(search, Connection.WRITES_WITHIN);
        TopicIndexer.Setting setting =
                new TopicIndexer.Setting(kafka, connection, retention, new OutcomeCounters(meters));
        Function<RuntimeException, String> explain = failure -> explain(failure, kafka);
        List<Worker> workers = new ArrayList<>();
        for (IndexerGroup group : IndexerGroup.values()) {
            workers.add(new Worker(group.id(), explain, worker -> TopicIndexer.run(group, setting, worker)).start());
        }
        RetentionEnforcer enforcer = new RetentionEnforcer(connection, retention);
        workers.add(new Worker("jobsift.indexer.retention", explain, worker -> {
                    enforcer.enforce(Instant.now());
                    worker.healthy();
                    TopicRetention.enforce(kafka, retention, Instant.now());
                    worker.sleep(RETENTION_EVERY);
                })
                .start());
        return new Indexer(connection, workers);
    }

    private static String explain(RuntimeException failure, KafkaAccess kafka) {
        if (failure instanceof KafkaException) {
            return "The indexer cannot use Kafka at " + kafka + " (" + failure.getMessage()
                    + "). Check that it runs, and that \"jobsift init\" has made the topics.";
        }
        return failure instanceof SearchUnavailableException
                ? String.valueOf(failure.getMessage())
                : "The indexer failed, and tries again: " + failure;
    }

    /** Creates or updates the index templates. Safe to repeat. Throws {@link SearchUnavailableException}. */
    public static void installTemplates(SearchAccess search) {
        try (Connection connection = new Connection(search, Connection.WRITES_WITHIN)) {
            IndexTemplates.install(connection);
        }
    }

    /**
     * Makes the next indexer read all that Kafka still holds, which rebuilds lost indices and counts nothing twice.
     * Returns false while an indexer runs. Throws {@link KafkaException} if Kafka does not answer.
     */
    public static boolean rewind(KafkaAccess kafka) {
        try (GroupOffsets offsets = new GroupOffsets(kafka)) {
            return Arrays.stream(IndexerGroup.values()).allMatch(group -> offsets.forget(group.id()));
        }
    }

    /** Why it is held up just now; empty when all is well. */
    public Optional<String> trouble() {
        return workers.stream()
                .flatMap(worker -> worker.trouble().stream())
                .findFirst()
                .or(() -> workers.stream().allMatch(Worker::hasWorked)
                        ? Optional.empty()
                        : Optional.of("The indexer is starting."));
    }

    /** Whatever was not committed is read again by the next indexer. */
    @Override
    public void close() {
        Worker.stopAll(workers, Duration.ofSeconds(1));
        connection.close();
    }
}
