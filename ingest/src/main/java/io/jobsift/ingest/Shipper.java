package io.jobsift.ingest;

import io.jobsift.ingest.redact.Redactor;
import io.jobsift.ingest.spool.KafkaOutlet;
import io.jobsift.ingest.spool.Outbox;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Shipment;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What everything that ships needs: a home, a redactor and an outbox.
 *
 * <pre>{@code
 * try (Shipper shipper = Shipper.open(home, kafka)) {
 *     shipper.ship(job, JobInfo.NONE, "job.log", bytes, Ending.ofExitCode(0));
 *     shipper.outbox().flush(Duration.ofSeconds(30));
 * }
 * }</pre>
 *
 * @param notices takes sentences for the person who runs it
 */
public record Shipper(Path home, Outbox outbox, Redactor redactor, Clock clock, Consumer<String> notices)
        implements AutoCloseable {
    /** With the default spool limit and redaction, and no notices. */
    public static Shipper open(Path home, KafkaAccess kafka) {
        Consumer<String> notices = _notice -> {};
        Outbox outbox = Outbox.open(home, Outbox.DEFAULT_LIMIT, new KafkaOutlet(() -> kafka), notices);
        return new Shipper(home, outbox, Redactor.BUILT_IN, Clock.systemUTC(), notices);
    }

    /** Starts a job whose bytes the caller has in hand. */
    public LiveJob start(JobId job, JobInfo info, @Nullable Baseline baseline) {
        outbox.add(new Shipment.Started(job, info, baseline));
        return new LiveJob(this, job);
    }

    /** A whole job with one source. */
    public void ship(JobId job, JobInfo info, String sourceName, byte[] bytes, Ending ending) {
        LiveJob live = start(job, info, null);
        live.open(sourceName, null).write(bytes);
        live.end(ending, List.of());
    }

    @Override
    public void close() {
        outbox.close();
    }
}
