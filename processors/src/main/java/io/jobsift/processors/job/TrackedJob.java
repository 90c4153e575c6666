package io.jobsift.processors.job;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.processors.event.CountedJob;
import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobState;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a job's state that every digest touches. It stays small: whatever grows with the job has entries of its
 * own. Times are Kafka's, in epoch milliseconds, and 0 stands for never.
 */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class TrackedJob extends CountedJob {
    long seen;

    /** The last sign of any of its shippers. */
    long heard;
    /** The last time that something came which the final report may wait for. */
    long progressed;

    long lastOutput;
    OutputCadence rhythm = OutputCadence.NONE;
    boolean showsProgress;

    @Nullable
    Ending ending;

    long ended;
    boolean lost;
    /** The wait for what is missing is over. */
    boolean overdue;

    int sources;
    int openSources;
    int shippers;
    int awaitedShippers;
    /** Requests to the host and baseline stages that have no answer yet. */
    int unanswered;
    /** What shippers could not read and what the caps left out, in words. */
    List<String> missing = List.of();

    boolean held;

    long revision;
    /** By the wall clock; it only spaces reports out. */
    long publishedAt;
    /** Tells whether a new report differs from the last. */
    String publishedHash = "";

    int publishedAlarm;
    boolean publishedFinal;
    boolean isBaseline;
    /** It was over when it was judged again, and nothing has come since: its reports are then no news to alert on. */
    boolean rejudged;

    TrackedJob(@JsonProperty("id") JobId id, @JsonProperty("key") String key) {
        super(id, key);
    }

    /** Over, with nothing left to wait for. */
    boolean settled() {
        return ending != null && openSources == 0 && awaitedShippers == 0 && unanswered <= 0;
    }

    @Override
    public boolean finished() {
        return overdue || settled();
    }

    JobState state() {
        if (ending != null) {
            return JobState.ENDED;
        }
        return lost ? JobState.LOST : JobState.RUNNING;
    }

    void progress(long time) {
        progressed = Math.max(progressed, time);
        overdue = false;
        rejudged = false;
    }

    /** Returns whether it is news. */
    boolean miss(String what) {
        String words = missing.size() < 20 ? Text.cut(what, 500) : "more that is not listed";
        if (missing.contains(Text.cut(what, 500)) || missing.contains(words)) {
            return false;
        }
        missing = Stream.concat(missing.stream(), Stream.of(words)).toList();
        return true;
    }

    /** A later word on the end replaces an earlier one as far as it says anything. Returns whether it is news. */
    boolean end(Ending later, long time) {
        Ending before = ending;
        Ending known = requireNonNullElse(before, later);
        Ending status = later.exitCode() != null || later.signal() != null ? later : known;
        ending = new Ending(
                status.exitCode(),
                status.signal(),
                later.schedulerState() != null ? later.schedulerState() : known.schedulerState(),
                later.time() != null ? later.time() : known.time(),
                later.failedSteps().isEmpty() ? known.failedSteps() : later.failedSteps(),
                later.peakMemoryBytes() != null ? later.peakMemoryBytes() : known.peakMemoryBytes());
        if (ending.equals(before)) {
            return false;
        }
        ended = time;
        return true;
    }
}
