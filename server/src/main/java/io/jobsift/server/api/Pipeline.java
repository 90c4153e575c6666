package io.jobsift.server.api;

import io.jobsift.schemas.Decision;
import java.io.IOException;
import java.time.Duration;

/** What the API needs of the pipeline before OpenSearch. The server itself does not talk to Kafka. */
public interface Pipeline {
    /** Returns when the decision is stored. Throws {@link IOException} with a sentence if it could not be. */
    void publish(Decision decision) throws IOException;

    /** Waits until all that was shipped before this call shows in searches; false if that takes over the limit. */
    boolean catchUp(Duration limit) throws InterruptedException;
}
