package io.jobsift.processors.job;

import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.processors.runtime.Watermark;

/** What follows when nothing is heard of a job. All of it runs on the watermark, so a backlog is no silence. */
final class SilenceDeadlines {
    private final Deadlines deadlines;
    private final Watermark watermark;
    private final JudgeInputs inputs;

    SilenceDeadlines(Deadlines deadlines, Watermark watermark, JudgeInputs inputs) {
        this.inputs = inputs;
        this.deadlines = deadlines;
        this.watermark = watermark;
    }

    /** Applies the deadlines that have passed, and returns whether that changed the job. */
    boolean apply(TrackedJob job) {
        long now = watermark.now();
        if (now >= overdueAt(job)) {
            job.moveTo(Phase.OVERDUE);
        } else if (now >= lostAt(job)) {
            job.moveTo(Phase.LOST);
        } else if (Math.min(now, job.heard) >= stallAt(job)) {
            // Only a heartbeat from after the deadline shows that the job is silent, and not its shipper.
            job.rhythm = job.rhythm.stall();
        } else {
            return false;
        }
        return true;
    }

    boolean expired(TrackedJob job) {
        return watermark.now() >= expiryAt(job);
    }

    /** When to look at the job next. */
    long next(TrackedJob job) {
        boolean quiet = job.heard - job.rhythm.last() >= deadlines.stall().toMillis();
        long stall = quiet && job.heard >= stallAt(job) ? stallAt(job) : Long.MAX_VALUE;
        return Math.min(Math.min(overdueAt(job), lostAt(job)), Math.min(stall, expiryAt(job)));
    }

    private long overdueAt(TrackedJob job) {
        return job.phase() == Phase.ENDED && !job.finished()
                ? watermark.after(job.progressed, deadlines.close())
                : Long.MAX_VALUE;
    }

    private long lostAt(TrackedJob job) {
        return followed(job) ? watermark.after(job.heard, deadlines.lost()) : Long.MAX_VALUE;
    }

    private long stallAt(TrackedJob job) {
        if (!followed(job) || job.rhythm.stalledNow()) {
            return Long.MAX_VALUE;
        }
        return job.rhythm
                .stallAfter(
                        deadlines.stall(), job.counter, () -> inputs.info(job).started())
                .map(silence -> watermark.after(job.rhythm.last(), silence))
                .orElse(Long.MAX_VALUE);
    }

    private long expiryAt(TrackedJob job) {
        return Math.max(job.updated + deadlines.expiry().toMillis(), watermark.after(0, deadlines.lost()));
    }

    /** Heartbeats come only for open sources, so a job without one owes none. */
    private static boolean followed(TrackedJob job) {
        return job.phase() == Phase.RUNNING && job.openSources > 0;
    }
}
