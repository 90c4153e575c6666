package io.jobsift.processors.event;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import java.util.List;

/** What a job's events still lack. It is a part of the job's state. Times are the wall clock's. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
public final class EventBacklog {
    /** The batches of counts that are not in events yet. */
    int pendingBatches;

    /** How long to wait between two writings, going by what the last one cost, and when that time is over. */
    long gapMillis;

    long notBefore;

    /** When the events that were put off are to be written, or 0, and their minutes. */
    long putOffUntil;

    List<Long> putOffMinutes = List.of();

    public long gapMillis() {
        return gapMillis;
    }

    /** When there is something to write; {@link Long#MAX_VALUE} if there is nothing. */
    public long due() {
        return Math.min(
                pendingBatches > 0 ? notBefore : Long.MAX_VALUE, putOffUntil > 0 ? putOffUntil : Long.MAX_VALUE);
    }

    /** Gives up what could not be written. */
    public void clear() {
        pendingBatches = 0;
        putOffUntil = 0;
        putOffMinutes = List.of();
    }
}
