package io.jobsift.processors.array;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import org.jspecify.annotations.Nullable;

/** The stored state of one array, apart from its tasks. Times are epoch milliseconds. */
final class TrackedArray {
    public JobId id;
    public JobInfo info = JobInfo.NONE;
    public long seen;

    /** When a task last reported, and when one last changed. */
    public long heard;

    public long changed;

    /** How many tasks are stored. */
    public int tasks;

    /** Of the last list of tasks that the scheduler gave; null without a scheduler. */
    public @Nullable Integer listHash;

    /** When it last ended, or 0 while it runs. */
    public long ended;

    /** A task has ended since the owner was last told that the array had. */
    public boolean noticeOwed;

    public boolean valid;
    public long revision;
    public String publishedHash = "";

    TrackedArray(@JsonProperty("id") JobId id) {
        this.id = id;
    }
}
