package io.jobsift.processors.incidents;

import io.jobsift.processors.job.OutputCadence;
import io.jobsift.processors.job.ReportListener;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import java.time.Instant;

/** Runs a {@link ReportFilter} within the job stage, and sends what passes to the partition of its cluster. */
public final class SightingSender implements ReportListener {
    public static final String STORE = "incident-lookout";

    private static final long BETWEEN_TICKS_MILLIS = 4000;

    private final Task task;
    private final ReportFilter filter;
    private long nextTick;

    public SightingSender(Task task) {
        this.task = task;
        filter = new ReportFilter(
                new StoredTimedTables(task.store(STORE)), task.deadlines().expiry());
    }

    @Override
    public void published(Report report) {
        filter.see(report).ifPresent(sighting -> {
            task.send(Topic.SIGHTINGS, sighting.cluster(), Json.bytes(sighting), task.now());
            if (isForTheOwner(report, sighting)) {
                task.send(Topic.NOTICES, report.key(), Json.bytes(report), task.now());
            }
            task.commitSoon();
        });
    }

    /** A job in trouble is mailed when it is over, so with its real cause. A stalled one may not end by itself. */
    private static boolean isForTheOwner(Report report, Sighting sighting) {
        JobFault fault = sighting.trouble();
        return fault != null
                && report.id().arrayTask().isEmpty()
                && (report.isFinal() || (!sighting.ended() && fault.rule().equals(OutputCadence.RULE)));
    }

    @Override
    public void tick(long time) {
        if (time >= nextTick) {
            nextTick = time + BETWEEN_TICKS_MILLIS;
            filter.tick(Instant.ofEpochMilli(time));
            task.send(
                    Topic.SIGHTINGS,
                    Routes.EVERYWHERE,
                    Codec.encode(new Digest.Tick(task.partition(), time)),
                    task.now());
            // Another processor's sighting cannot be read until this transaction is over.
            task.commitSoon();
        }
    }
}
