package io.jobsift.ingest.run;

import io.jobsift.schemas.Ending;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Watches a command as it runs. Unlike the copy that is shipped, it sees every byte. */
public interface Supervisor {
    /** It leaves the command and its status alone. */
    Supervisor NONE = new Supervisor() {};

    /** Called by a thread for each stream, before the bytes are passed on. It must not throw. */
    default void output(String source, byte[] bytes) {}

    /**
     * Why the command should be stopped, as a clause.
     *
     * @param watched how much longer the command has been free to print since the last call
     */
    default Optional<String> reasonToStop(Duration watched) {
        return Optional.empty();
    }

    /**
     * The status to exit with, once all output has been seen.
     *
     * @param missing in sentences, the output that was not seen
     */
    default int exitStatus(int status, Ending ending, List<String> missing) {
        return status;
    }
}
