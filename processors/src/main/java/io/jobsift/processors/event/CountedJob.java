package io.jobsift.processors.event;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import io.jobsift.schemas.JobId;

/** The part of a job's state that its events depend on. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
public abstract class CountedJob {
    public final String key;
    public JobId id;
    public long updated;

    /** The batches of counts that are not in events yet. */
    public int pendingBatches;

    /** How many events the last of them changed, which is what the next will cost too. */
    public int changedEvents;

    /** By the wall clock, when the events that were put off are to be written. */
    public long eventsDue;

    protected CountedJob(JobId id, String key) {
        this.id = id;
        this.key = key;
    }

    public abstract boolean finished();
}
