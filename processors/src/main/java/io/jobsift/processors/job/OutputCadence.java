package io.jobsift.processors.job;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.SchedulerState;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a job's output comes, and whether it has stopped.
 *
 * @param beats separate moments of output
 * @param last when the newest bytes arrived
 * @param stalled a stall was seen, and {@code resumed} is when output came after it, or 0
 */
record OutputCadence(
        int beats, long first, long lastBeat, long last, long longestPause, boolean stalled, long resumed) {
    static final OutputCadence NONE = new OutputCadence(0, 0, 0, 0, 0, false, 0);

    private static final int FEWEST_BEATS = 8;
    private static final int PAUSES = 4;
    /** What a hung job prints as it is killed is no recovery. */
    private static final long DYING_MILLIS = 120_000;

    OutputCadence output(long time, Duration shortestStall) {
        if (beats == 0) {
            return new OutputCadence(1, time, time, time, 0, false, 0);
        }
        boolean beat = time - lastBeat >= Math.min(1000, shortestStall.toMillis() / 20);
        return new OutputCadence(
                beat ? beats + 1 : beats,
                first,
                beat ? time : lastBeat,
                Math.max(last, time),
                Math.max(longestPause, time - last),
                stalled,
                stalled && resumed == 0 ? time : resumed);
    }

    /**
     * The silence that would be a stall; none for a job that has shown no rhythm, such as one that prints a banner and
     * then computes. Reported progress is a rhythm however briefly it was seen.
     */
    Optional<Duration> stallAfter(Duration shortestStall, boolean showsProgress) {
        if (beats < FEWEST_BEATS || (!showsProgress && last - first < shortestStall.toMillis() / 2)) {
            return Optional.empty();
        }
        return Optional.of(Duration.ofMillis(Math.max(shortestStall.toMillis(), PAUSES * longestPause)));
    }

    boolean stalledNow() {
        return stalled && resumed == 0;
    }

    OutputCadence stall() {
        return new OutputCadence(beats, first, lastBeat, last, longestPause, true, 0);
    }

    Optional<Finding> finding(@Nullable Ending ending, long ended) {
        boolean stands = ending == null
                ? stalledNow()
                : (stalledNow() && !well(ending)) || (stalled && badly(ending) && ended - resumed < DYING_MILLIS);
        if (!stands) {
            return Optional.empty();
        }
        return Optional.of(Finding.withoutLine(
                CauseKind.HANG,
                "jobsift.stalled",
                Role.WARNING,
                "The job stopped printing",
                "It printed regularly, then nothing for more than " + PAUSES
                        + " times its longest pause, while its shipper was alive.",
                "Take stack traces of a few ranks (gdb -p, py-spy dump) to see what they wait for.",
                "Its shipper sent heartbeats, and no output, for longer than any pause that the job had made."));
    }

    private static boolean well(Ending ending) {
        return !badly(ending) && (ending.exitCode() != null || ending.schedulerState() != null);
    }

    private static boolean badly(Ending ending) {
        return requireNonNullElse(ending.exitCode(), 0) != 0
                || requireNonNullElse(ending.signal(), 0) != 0
                || !ending.failedSteps().isEmpty()
                || (ending.schedulerState() != null && ending.schedulerState().kind() != SchedulerState.Kind.COMPLETED);
    }
}
