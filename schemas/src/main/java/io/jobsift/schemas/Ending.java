package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a job ended, as far as that is known.
 *
 * @param failedSteps a script's status hides those of its steps, so these can be there beside a status of 0
 * @param peakMemoryBytes the most that one step used, on all its nodes together, like {@link JobInfo#memoryLimitBytes}
 */
public record Ending(
        @Nullable Integer exitCode,
        @Nullable Integer signal,
        @Nullable SchedulerState schedulerState,
        @Nullable Instant time,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<FailedStep> failedSteps,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long peakMemoryBytes) {
    public static final Ending UNKNOWN = new Ending(null, null, null, null);
    public static final int MOST_FAILED_STEPS = 20;

    /** Shells report a death by a signal as this plus its number. */
    public static final int SIGNALLED = 128;

    /** Keeps the first {@link #MOST_FAILED_STEPS} steps. */
    public Ending {
        failedSteps = failedSteps == null
                ? List.of()
                : List.copyOf(failedSteps.subList(0, Math.min(failedSteps.size(), MOST_FAILED_STEPS)));
    }

    public Ending(
            @Nullable Integer exitCode,
            @Nullable Integer signal,
            @Nullable SchedulerState schedulerState,
            @Nullable Instant time) {
        this(exitCode, signal, schedulerState, time, List.of(), null);
    }

    public static Ending ofExitCode(@Nullable Integer exitCode) {
        return new Ending(exitCode, null, null, null);
    }

    /** The scheduler's state as reports show it. */
    public @Nullable String schedulerStateText() {
        return schedulerState == null ? null : schedulerState.text();
    }

    /** Whether its status, its signal, its state or one of its steps is not that of a job that went well. */
    public boolean tellsOfFailure() {
        return (exitCode != null && exitCode != 0)
                || (signal != null && signal != 0)
                || !failedSteps.isEmpty()
                || (schedulerState != null && schedulerState.kind() != SchedulerState.Kind.COMPLETED);
    }

    /** Whether it names a signal, or has the status that shells give for one. */
    public boolean tellsOfSignal() {
        return (signal != null && signal != 0) || (exitCode != null && exitCode > SIGNALLED);
    }

    public Ending withSteps(List<FailedStep> failed, @Nullable Long peakMemory) {
        return new Ending(exitCode, signal, schedulerState, time, failed, peakMemory);
    }
}
