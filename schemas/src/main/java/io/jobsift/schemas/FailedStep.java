package io.jobsift.schemas;

import org.jspecify.annotations.Nullable;

/**
 * A step of a job, such as one {@code srun}, that ended badly.
 *
 * @param id such as {@code 4711.2}; null where only the worst status of all steps is known, as without accounting
 * @param name usually its program
 * @param state says why where there is no status, as for a step that ran out of memory
 */
public record FailedStep(
        @Nullable String id,
        @Nullable String name,
        @Nullable Integer exitCode,
        @Nullable Integer signal,
        @Nullable SchedulerState state) {}
