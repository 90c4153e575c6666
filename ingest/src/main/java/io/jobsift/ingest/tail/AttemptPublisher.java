package io.jobsift.ingest.tail;

import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.checkpoint.AttemptCheckpoint;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.checkpoint.SourceCheckpoint;
import io.jobsift.ingest.spool.DeferredWrites;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attempt's side of the protocol and of the checkpoint store, which its sources share. */
final class AttemptPublisher {
    private static final int SOURCES_PER_ANNOUNCEMENT = 500;
    private static final int MOST_NOTES = 50;

    private final Shipper shipper;
    private final CheckpointStore checkpoints;
    private final @Nullable Baseline baseline;
    private JobInfo info;
    private AttemptCheckpoint attempt;
    private boolean started;

    AttemptPublisher(
            Shipper shipper,
            CheckpointStore checkpoints,
            AttemptCheckpoint attempt,
            JobInfo info,
            @Nullable Baseline baseline) {
        this.shipper = shipper;
        this.checkpoints = checkpoints;
        this.attempt = attempt;
        this.info = info;
        this.baseline = baseline;
    }

    Shipper shipper() {
        return shipper;
    }

    JobId job() {
        return attempt.job();
    }

    @Nullable
    Ending ending() {
        return attempt.ending();
    }

    /** Learns whether another process in this home has ended the attempt. */
    void refresh() throws IOException {
        checkpoints
                .attempt(job().attempt())
                .filter(saved -> saved.ending() != null)
                .ifPresent(saved -> attempt = attempt.with(saved.ending(), attempt.missing()));
    }

    String sourceId(Path origin, int generation) {
        return Ids.of(attempt.shipper(), origin, generation);
    }

    void start() {
        if (!started) {
            started = true;
            shipper.spool().add(new Shipment.Started(job(), info, baseline));
        }
    }

    void describe(JobInfo newInfo) {
        started &= newInfo.equals(info);
        info = newInfo;
        start();
    }

    void open(Shipment.Opening opening) {
        announce(List.of(opening), ending() != null);
    }

    void announce(List<Shipment.Opening> openings, boolean last) {
        start();
        int from = 0;
        do {
            int to = Math.min(openings.size(), from + SOURCES_PER_ANNOUNCEMENT);
            shipper.spool()
                    .add(new Shipment.Announced(
                            job(),
                            attempt.shipper(),
                            openings.subList(from, to),
                            last && to == openings.size(),
                            attempt.missing()));
            from = to;
        } while (from < openings.size());
    }

    /** Adds to what the report says is missing. */
    void miss(String note) {
        if (attempt.missing().contains(note) || attempt.missing().size() == MOST_NOTES) {
            return;
        }
        List<String> missing = new ArrayList<>(attempt.missing());
        missing.add(note);
        attempt = attempt.with(ending(), missing);
        announce(List.of(), ending() != null);
        saveAttempt();
        shipper.notices().accept("Job " + job().job() + ": " + note);
    }

    void end(List<Shipment.Opening> openings, Ending ending) {
        announce(openings, true);
        shipper.spool().add(new Shipment.Ended(job(), ending, List.of(attempt.shipper())));
        attempt = attempt.with(ending, attempt.missing());
        saveAttempt();
    }

    private void saveAttempt() {
        AttemptCheckpoint now = attempt;
        shipper.spool()
                .deferredWrites()
                .add(now.shipper(), DeferredWrites.Urgency.SOON, () -> store(() -> checkpoints.save(now)));
    }

    /** Stores it once all that is in the spool is durable. */
    void save(SourceCheckpoint checkpoint, DeferredWrites.Urgency urgency) {
        shipper.spool().deferredWrites().add(checkpoint.source().id(), urgency, () -> saveNow(checkpoint));
    }

    /** For one that counts nothing as sent. */
    void saveNow(SourceCheckpoint checkpoint) {
        store(() -> checkpoints.save(job().attempt(), checkpoint));
    }

    private interface Write {
        void run() throws IOException;
    }

    /** Shipping goes on after a failure, as a full disk is when it is needed most. */
    private void store(Write write) {
        try {
            write.run();
        } catch (IOException e) {
            shipper.notices()
                    .accept("Cannot save positions in " + shipper.home() + " (" + IoFailures.of(e)
                            + "). After a restart, some lines may be counted twice.");
        }
    }
}
