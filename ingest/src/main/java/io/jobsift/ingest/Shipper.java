package io.jobsift.ingest;

import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What everything that ships needs: a home, a redactor and a spool.
 *
 * @param notices takes sentences for the person who runs it
 */
public record Shipper(Path home, Spool spool, Redactor redactor, Clock clock, Consumer<String> notices)
        implements AutoCloseable {
    /** Starts a job whose bytes the caller has in hand. */
    public LiveJob start(JobId job, JobInfo info, @Nullable Baseline baseline) {
        spool.add(new Shipment.Started(job, info, baseline));
        return new LiveJob(this, job);
    }

    @Override
    public void close() {
        spool.close();
    }
}
