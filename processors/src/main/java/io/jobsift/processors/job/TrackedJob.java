package io.jobsift.processors.job;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.processors.event.EventBacklog;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a job's state that every digest touches. It stays small: whatever grows with the job has entries of its
 * own. Times are Kafka's, in epoch milliseconds, and 0 stands for never.
 */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class TrackedJob {
    private static final int MOST_MISSING = 20;
    private static final int LONGEST_MISSING = 500;

    final String key;
    JobId id;

    long seen;
    long updated;

    /** The last sign of any of its shippers. */
    long heard;

    /** The last time that something came which the final report may wait for. */
    long progressed;

    long lastOutput;
    OutputCadence rhythm = OutputCadence.NONE;
    OutputCadence.Counter counter = OutputCadence.Counter.NONE;

    /** Some shipper speaks for the whole job, and not just for a step. {@code ending} is such shippers' word. */
    boolean shippedWhole;

    /** A user made it with their token. Anyone can choose an id, so it takes no records that name no owner. */
    boolean ownersAlone;

    @Nullable
    Ending ending;

    Steps steps = Steps.NONE;
    long ended;

    int sources;
    int openSources;
    int shippers;
    int awaitedShippers;

    /** Requests to the host and baseline stages that have no answer yet. */
    int unanswered;

    /** What shippers could not read and what the caps left out, in words. */
    List<String> missing = List.of();

    boolean held;
    EventBacklog events = new EventBacklog();

    long revision;

    /** By the wall clock, when the last report was made and when the next is due. They only space reports out. */
    long publishedAt;

    long reportDue;

    /** Tells whether a new report differs from the last. */
    String publishedHash = "";

    int publishedAlarm;
    boolean publishedFinal;
    boolean isBaseline;

    /** It was over when it was judged again, and nothing has come since: its reports are then no news to alert on. */
    boolean rejudged;

    private Phase phase;

    TrackedJob(@JsonProperty("id") JobId id, @JsonProperty("key") String key, @JsonProperty("phase") Phase phase) {
        this.id = id;
        this.key = key;
        this.phase = phase;
    }

    /** Version 1 kept the phase as flags, and the backlog of events among the job's own fields. */
    static TrackedJob fromVersionOne(byte[] stored) {
        return Codec.decodeChanged(stored, TrackedJob.class, job -> {
            Phase phase = job.path("lost").asBoolean() ? Phase.LOST : Phase.RUNNING;
            if (job.path("heard").asLong() == 0) {
                phase = Phase.ARCHIVED;
            } else if (job.hasNonNull("ending")) {
                phase = job.path("overdue").asBoolean() ? Phase.OVERDUE : Phase.ENDED;
            }
            job.put("phase", phase.name())
                    .put("shipped_whole", true)
                    .put("counter", job.path("shows_progress").asBoolean() ? "COUNTING" : "NONE")
                    // Whether a report was put off is not known, and one that has not changed is not published.
                    .put("report_due", 1);
            job.putObject("events")
                    .put("pending_batches", job.path("pending_batches").asInt())
                    .put("put_off_until", job.path("events_due").asLong());
        });
    }

    Phase phase() {
        return phase;
    }

    void moveTo(Phase next) {
        if (!phase.canMoveTo(next)) {
            throw new IllegalStateException("A job cannot go from " + phase + " to " + next);
        }
        phase = next;
    }

    /** How it ended, by all that has been told; null while it runs. */
    @Nullable
    Ending outcome() {
        if (!shippedWhole) {
            return awaitedShippers == 0 ? steps.worst() : null;
        }
        return ending == null
                ? null
                : ending.withSteps(WorstEnding.union(ending.failedSteps(), steps.failed()), ending.peakMemoryBytes());
    }

    boolean awaitsScheduler() {
        return !shippedWhole && steps.awaitScheduler();
    }

    /** Whether its report is final. */
    boolean finished() {
        return switch (phase) {
            case RUNNING, LOST -> false;
            case ENDED -> openSources == 0 && awaitedShippers == 0 && unanswered <= 0 && !awaitsScheduler();
            case OVERDUE, ABANDONED, ARCHIVED -> true;
        };
    }

    /** Something has come that the final report may wait for. */
    void progress(long time) {
        progressed = Math.max(progressed, time);
        rejudged = false;
        if (phase == Phase.OVERDUE) {
            moveTo(Phase.ENDED);
        }
    }

    /** Its {@link #outcome} has changed. */
    void outcomeChanged(long time) {
        progress(time);
        Phase next = outcome() == null ? Phase.RUNNING : Phase.ENDED;
        if (next != phase) {
            moveTo(next);
        }
        ended = next == Phase.ENDED ? time : 0;
    }

    /** Returns whether it is news. */
    boolean miss(String what) {
        String cut = Text.cut(what, LONGEST_MISSING);
        String words = missing.size() < MOST_MISSING ? cut : "more that is not listed";
        if (missing.contains(cut) || missing.contains(words)) {
            return false;
        }
        missing = Stream.concat(missing.stream(), Stream.of(words)).toList();
        return true;
    }
}
