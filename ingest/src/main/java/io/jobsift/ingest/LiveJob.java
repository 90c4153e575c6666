package io.jobsift.ingest;

import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A job whose sources are streams, which cannot be read again. One thread at a time uses it. */
public final class LiveJob {
    private final Shipper shipper;
    private final JobId job;
    private final Heartbeats heartbeats;
    private final String name = UUID.randomUUID().toString();
    private final List<SourceWriter> writers = new ArrayList<>();

    LiveJob(Shipper shipper, JobId job) {
        this.shipper = shipper;
        this.job = job;
        this.heartbeats = new Heartbeats(shipper, null);
    }

    /** @param host the machine that prints it, if there is just one */
    public SourceWriter open(String sourceName, @Nullable String host) {
        Step step = job.step();
        Source source = new Source(
                Ids.of(name, writers.size()), step == null ? sourceName : step.id() + "/" + sourceName, 0, host);
        SourceWriter writer = new SourceWriter(shipper, job, source, 0, 0);
        writers.add(writer);
        shipper.spool().add(new Shipment.Announced(job, name, List.of(writer.opening()), false, List.of()));
        return writer;
    }

    /** To be called every few seconds while the job is quiet. */
    public void heartbeat() {
        heartbeats.sendIfDue(
                () -> writers.stream().filter(SourceWriter::needsHeartbeat).count() == writers.size()
                        ? List.of(job)
                        : List.of());
    }

    /** Closes the sources and ends the job. With anything {@code missing} it is never VALID. */
    public void end(Ending ending, List<String> missing) {
        for (SourceWriter writer : writers) {
            writer.finishLine();
            writer.close();
        }
        List<Shipment.Opening> openings =
                writers.stream().map(SourceWriter::opening).toList();
        shipper.spool().add(new Shipment.Announced(job, name, openings, true, missing));
        shipper.spool().add(new Shipment.Ended(job, ending, List.of(name)));
    }
}
