package io.jobsift.search;

import io.jobsift.schemas.KafkaAccess;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;

/** Copies logs, events, reports and incidents from Kafka to OpenSearch, and drops them when they are old. */
public final class Indexer implements AutoCloseable {
    private Indexer() {}

    /** Returns at once, and waits in the background for whichever service is away. It installs the templates. */
    public static Indexer start(KafkaAccess kafka, SearchAccess search, Retention retention, MeterRegistry meters) {
        throw new UnsupportedOperationException();
    }

    /** Creates or updates the index templates. Safe to repeat. Throws {@link SearchUnavailableException}. */
    public static void installTemplates(SearchAccess search) {
        throw new UnsupportedOperationException();
    }

    /**
     * Makes the next indexer read all that Kafka still holds, which rebuilds lost indices and counts nothing twice.
     * Returns false, and changes nothing, while an indexer runs.
     */
    public static boolean rewind(KafkaAccess kafka) {
        throw new UnsupportedOperationException();
    }

    /** Why nothing is being indexed just now; empty when all is well. */
    public Optional<String> trouble() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
