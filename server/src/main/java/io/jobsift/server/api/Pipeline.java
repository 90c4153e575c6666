package io.jobsift.server.api;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.schemas.Decision;
import io.jobsift.server.intake.RecordStore;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** What the API needs of the pipeline before OpenSearch. The server itself does not talk to Kafka. */
public interface Pipeline extends RecordStore {
    /** Returns when the decision is stored. Throws {@link IOException} with a sentence if it could not be. */
    void publish(Decision decision) throws IOException;

    /** Adds or replaces a silence, and fails in the same way. */
    void publish(Silence silence) throws IOException, InterruptedException;

    /** All that Kafka holds now, oldest first. */
    List<Silence> readSilences() throws IOException;

    /** The silences as last read. It never waits, so that incidents can be shown while Kafka is away. */
    Silences knownSilences();

    /** Waits until all that was shipped before this call shows in searches; false if that takes over the limit. */
    boolean catchUp(Duration limit) throws InterruptedException;
}
