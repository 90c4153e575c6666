package io.jobsift.processors;

import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.KafkaAccess;
import java.nio.file.Path;

/**
 * What one processor needs to know.
 *
 * @param stateFolder for local copies of the state, which Kafka can restore; one folder to a process
 * @param replication of the topics that the processors create for themselves; -1 takes the broker's default
 * @param redactor for what other shippers send
 */
public record ProcessorSettings(
        KafkaAccess kafka, Path stateFolder, int threads, int replication, Deadlines deadlines, Redactor redactor) {
    /** The consumer group, and the start of the transactional ids and of the names of the processors' own topics. */
    public static final String APPLICATION_ID = "jobsift.processors";

    public ProcessorSettings {
        if (threads < 1) {
            throw new IllegalArgumentException("A processor needs at least one thread, not " + threads);
        }
    }
}
