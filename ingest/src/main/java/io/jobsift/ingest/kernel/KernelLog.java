package io.jobsift.ingest.kernel;

import java.io.IOException;
import java.util.List;

/** A source of kernel messages. */
public interface KernelLog extends AutoCloseable {
    /** Some of the messages that have come since the last call. It does not wait for more. */
    List<KernelLine> poll() throws IOException, InterruptedException;

    /** Whether everything has been read that a log which is not followed holds. */
    boolean isExhausted();

    @Override
    void close() throws IOException;
}
