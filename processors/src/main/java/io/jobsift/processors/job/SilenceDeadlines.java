package io.jobsift.processors.job;

import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.processors.runtime.Watermark;
import io.jobsift.schemas.JobState;

/** What follows when nothing is heard of a job. All of it runs on the watermark, so a backlog is no silence. */
final class SilenceDeadlines {
    private final Deadlines deadlines;
    private final Watermark watermark;

    SilenceDeadlines(Deadlines deadlines, Watermark watermark) {
        this.deadlines = deadlines;
        this.watermark = watermark;
    }

    /** Applies the deadlines that have passed, and returns whether that changed the job. */
    boolean apply(TrackedJob job) {
        long now = watermark.now();
        if (now >= overdueAt(job)) {
            job.overdue = true;
        } else if (now >= lostAt(job)) {
            job.lost = true;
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
        long stall = job.heard >= stallAt(job) ? stallAt(job) : Long.MAX_VALUE;
        return Math.min(Math.min(overdueAt(job), lostAt(job)), Math.min(stall, expiryAt(job)));
    }

    private long overdueAt(TrackedJob job) {
        return job.ending != null && !job.finished()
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
                .stallAfter(deadlines.stall(), job.showsProgress)
                .map(silence -> watermark.after(job.rhythm.last(), silence))
                .orElse(Long.MAX_VALUE);
    }

    private long expiryAt(TrackedJob job) {
        return Math.max(job.updated + deadlines.expiry().toMillis(), watermark.after(0, deadlines.lost()));
    }

    /** Heartbeats come only for open sources, so a job without one owes none. */
    private static boolean followed(TrackedJob job) {
        return job.state() == JobState.RUNNING && job.openSources > 0;
    }
}
