package io.jobsift.search;

import io.jobsift.schemas.KafkaAccess;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Copies logs, events, reports and incidents from Kafka to OpenSearch, and drops them when they are old. */
public final class Indexer implements AutoCloseable {
    private static final Duration SWEEP_EVERY = Duration.ofMinutes(10);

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
        Connection connection = new Connection(search);
        Copier.Setting setting = new Copier.Setting(kafka, connection, retention, new Outcomes(meters));
        List<Worker> workers = new ArrayList<>();
        for (Lane lane : Lane.values()) {
            workers.add(new Worker(lane.group(), worker -> Copier.run(lane, setting, worker)).start());
        }
        Sweeper sweeper = new Sweeper(connection, retention);
        workers.add(new Worker("jobsift.indexer.retention", worker -> {
                    sweeper.sweep(Instant.now());
                    worker.allIsWell();
                    worker.sleep(SWEEP_EVERY);
                })
                .start());
        return new Indexer(connection, workers);
    }

    /** Creates or updates the index templates. Safe to repeat. Throws {@link SearchUnavailableException}. */
    public static void installTemplates(SearchAccess search) {
        try (Connection connection = new Connection(search)) {
            Templates.install(connection);
        }
    }

    /**
     * Makes the next indexer read all that Kafka still holds, which rebuilds lost indices and counts nothing twice.
     * Returns false while an indexer runs. Throws {@link KafkaException} if Kafka does not answer.
     */
    public static boolean rewind(KafkaAccess kafka) {
        try (Offsets offsets = new Offsets(kafka)) {
            return Arrays.stream(Lane.values()).allMatch(lane -> offsets.forget(lane.group()));
        }
    }

    /** Why it is held up just now; empty when all is well. */
    public Optional<String> trouble() {
        return workers.stream().flatMap(worker -> worker.trouble().stream()).findFirst();
    }

    @Override
    public void close() {
        workers.forEach(Worker::askToStop);
        workers.forEach(Worker::awaitStop);
        connection.close();
    }
}
