package io.jobsift.ingest.spool;

import io.jobsift.protocol.SpoolRecord;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a spool's entries go. One thread uses it. */
public interface Outlet {
    /** The other side refused the login, or its right to write. Trying again soon would not help. */
    final class Refusal extends IOException {
        private static final long serialVersionUID = 1;

        public Refusal(String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    /** Throws quickly, with the reason in a sentence, if nothing can be sent now. */
    void connect() throws IOException;

    /** Returns once all entries are stored. After a failure, those stored under any one key are its first ones. */
    void send(List<SpoolRecord> entries) throws IOException, InterruptedException;

    void disconnect();
}
