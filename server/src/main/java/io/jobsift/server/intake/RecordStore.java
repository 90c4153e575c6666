package io.jobsift.server.intake;

import io.jobsift.protocol.SpoolRecord;
import java.io.IOException;
import java.util.List;

/** Where the server puts what is shipped to it. Many threads use it at once. */
public interface RecordStore {
    /** Returns once Kafka has all the records. After a failure, those stored under any one key are its first ones. */
    void store(List<SpoolRecord> records) throws IOException, InterruptedException;
}
