package io.jobsift.processors.job;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.SchedulerState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a job's output comes, and whether it has stopped.
 *
 * @param beats separate moments of output
 * @param merged further rounds of a loop, which came in one chunk with others
 * @param last when the newest bytes arrived
 * @param stalled a stall was seen, and {@code resumed} is when output came after it, or 0
 */
public record OutputCadence(
        int beats, int merged, long first, long lastBeat, long last, long longestPause, boolean stalled, long resumed) {
    /** The rule of a stall's finding. */
    public static final String RULE = "jobsift.stalled";

    static final OutputCadence NONE = new OutputCadence(0, 0, 0, 0, 0, 0, false, 0);

    private static final int FEWEST_BEATS = 8;
    private static final int FEWEST_BEATS_TO_KNOW_A_PAUSE = 3;
    private static final int PAUSES = 4;

    /** What a hung job prints as it is killed is no recovery. */
    private static final long DYING_MILLIS = 120_000;

    /** SIGINT, SIGKILL and SIGTERM, and as statuses beside that of {@code timeout}. */
    private static final Set<Integer> STOPPING_SIGNALS = Set.of(2, 9, 15);

    private static final Set<Integer> STOPPING_STATUSES = Set.of(124, 130, 137, 143);

    /** What the job's own output says of its progress. */
    enum Counter {
        NONE,
        COUNTING,
        AT_ITS_TOTAL;

        static Counter of(@Nullable Progress progress) {
            if (progress == null) {
                return NONE;
            }
            return progress.total() != null && progress.done() >= progress.total() ? AT_ITS_TOTAL : COUNTING;
        }
    }

    /** Chunks came at these moments, and together they show so many rounds of a loop. */
    OutputCadence output(List<Long> moments, int rounds, Duration shortestStall) {
        OutputCadence after = this;
        for (long time : moments) {
            after = after.output(time, shortestStall);
        }
        int hidden = Math.max(0, rounds - Math.max(1, after.beats - beats));
        return new OutputCadence(
                after.beats,
                Math.min(FEWEST_BEATS, merged + hidden),
                after.first,
                after.lastBeat,
                after.last,
                after.longestPause,
                after.stalled,
                after.resumed);
    }

    /**
     * The silence that would be a stall; none for a job that has shown no rhythm, such as one that prints a banner and
     * then computes. Reported progress is a rhythm however briefly it was seen, and however few chunks brought it.
     */
    Optional<Duration> stallAfter(Duration shortestStall, Counter counter, Supplier<@Nullable Instant> jobStart) {
        long pause = longestPause;
        if (beats >= FEWEST_BEATS) {
            if (counter == Counter.NONE && last - first < shortestStall.toMillis() / 2) {
                return Optional.empty();
            }
        } else if (counter != Counter.COUNTING || beats + merged < FEWEST_BEATS) {
            return Optional.empty();
        } else if (beats < FEWEST_BEATS_TO_KNOW_A_PAUSE) {
            // No pause within the first chunk was longer than the job had run by then.
            Instant started = jobStart.get();
            if (started == null) {
                return Optional.empty();
            }
            pause = Math.max(pause, first - started.toEpochMilli());
        }
        return Optional.of(Duration.ofMillis(Math.max(shortestStall.toMillis(), PAUSES * pause)));
    }

    boolean stalledNow() {
        return stalled && resumed == 0;
    }

    OutputCadence stall() {
        return new OutputCadence(beats, merged, first, lastBeat, last, longestPause, true, 0);
    }

    /** Whoever stops a hung job, or lets it run out of time, is not why it failed. */
    Optional<Finding> finding(@Nullable Ending ending, long ended) {
        boolean stands = ending == null
                ? stalledNow()
                : (stalledNow() && !well(ending))
                        || (stalled && ending.tellsOfFailure() && ended - resumed < DYING_MILLIS);
        if (!stands) {
            return Optional.empty();
        }
        return Optional.of(Finding.withoutLine(
                CauseKind.HANG,
                RULE,
                ending != null && stopped(ending) ? Role.CAUSE : Role.WARNING,
                "The job stopped printing",
                "It printed regularly, then nothing for more than " + PAUSES
                        + " times its longest pause, while its shipper was alive.",
                "Take stack traces of a few ranks (gdb -p, py-spy dump) to see what they wait for.",
                "Its shipper sent heartbeats, and no output, for longer than any pause that the job had made."));
    }

    private OutputCadence output(long time, Duration shortestStall) {
        if (beats == 0) {
            return new OutputCadence(1, 0, time, time, time, 0, false, 0);
        }
        boolean beat = time - lastBeat >= Math.min(1000, shortestStall.toMillis() / 20);
        return new OutputCadence(
                beat ? beats + 1 : beats,
                merged,
                first,
                beat ? time : lastBeat,
                Math.max(last, time),
                Math.max(longestPause, time - last),
                stalled,
                stalled && resumed == 0 ? time : resumed);
    }

    private static boolean stopped(Ending ending) {
        SchedulerState state = ending.schedulerState();
        return switch (state == null ? SchedulerState.Kind.FAILED : state.kind()) {
            case CANCELLED, TIMEOUT, DEADLINE, PREEMPTED, REQUEUED -> true;
            case FAILED ->
                STOPPING_SIGNALS.contains(requireNonNullElse(ending.signal(), 0))
                        || STOPPING_STATUSES.contains(requireNonNullElse(ending.exitCode(), 0));
            default -> false;
        };
    }

    private static boolean well(Ending ending) {
        return !ending.tellsOfFailure() && (ending.exitCode() != null || ending.schedulerState() != null);
    }
}
