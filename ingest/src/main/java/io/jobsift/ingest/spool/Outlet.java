package io.jobsift.ingest.spool;

import io.jobsift.protocol.SpoolRecord;
import java.io.IOException;
import java.util.List;

/** Where a spool's entries go. One thread uses it. */
public interface Outlet {
    /** Throws quickly, with the reason in a sentence, if nothing can be sent now. */
    void connect() throws IOException;

    /** Returns once all entries are stored. After a failure, those stored under any one key are its first ones. */
    void send(List<SpoolRecord> entries) throws IOException, InterruptedException;

    void disconnect();
}
