package io.jobsift.search;

import io.jobsift.schemas.KafkaAccess;
import java.time.Duration;

/** Tells when what was shipped has come through the processors and the indexer. */
public final class Backlog implements AutoCloseable {
    public Backlog(KafkaAccess kafka, String processorsGroup) {}

    public boolean awaitIndexed(Duration limit) throws InterruptedException {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
