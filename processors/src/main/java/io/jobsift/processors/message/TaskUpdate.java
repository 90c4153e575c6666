package io.jobsift.processors.message;

import io.jobsift.analysis.next.TaskSummary;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Topic;
import java.util.List;
import java.util.Objects;

/**
 * A new report of a task, on its way to the task's array.
 *
 * @param array the array's id, with the task's submit time and attempt
 * @param info what the task's says of the whole array
 */
public record TaskUpdate(JobId array, JobInfo info, Timing timing, TaskSummary summary) {
    /** Does nothing for a job that is no task. Tasks differ in their submit times, so the key leaves those out. */
    public static void send(Task stage, Report report, long time) {
        report.id()
                .arrayTask()
                .filter(task -> task.index() <= ArrayTasks.HIGHEST_INDEX)
                .ifPresent(task -> {
                    JobInfo info = report.info();
                    TaskUpdate update = new TaskUpdate(
                            new JobId(report.cluster(), task.array(), report.submitted(), report.attempt(), null)
                                    .keyed(report.owner(), report.owner() != null),
                            new JobInfo(
                                    info.name(), List.of(), null, null, null, null, info.mailUser(), info.arrayTasks()),
                            Objects.requireNonNull(report.timing()),
                            TaskSummary.of(task.index(), report));
                    String key = Ids.of(report.cluster(), task.array(), Objects.toString(report.owner(), ""));
                    stage.send(Topic.BY_ARRAY, key, Codec.encode(update), time);
                });
    }
}
