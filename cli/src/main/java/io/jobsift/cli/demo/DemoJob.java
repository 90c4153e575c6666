package io.jobsift.cli.demo;

import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Source;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One made-up job.
 *
 * @param exitCode null for a job that keeps running
 * @param array all tasks of the array that it is a task of
 */
record DemoJob(
        String number,
        String owner,
        String name,
        List<String> hosts,
        Duration runTime,
        String output,
        @Nullable Integer exitCode,
        @Nullable String baseline,
        @Nullable ArrayTasks array) {
    static final String CLUSTER = "demo";
    private static final int TASKS_PER_HOST = 16;
    private static final Duration TIME_LIMIT = Duration.ofHours(24);

    JobId id(Instant now) {
        return new JobId(CLUSTER, number, now.minus(runTime).toEpochMilli(), 0, owner);
    }

    JobInfo info(Instant now) {
        return new JobInfo(
                name,
                hosts,
                hosts.size() * TASKS_PER_HOST,
                TIME_LIMIT.toSeconds(),
                now.minus(runTime),
                null,
                null,
                array);
    }

    Source source() {
        return new Source("output", "slurm-" + number + ".out", 0, null);
    }
}
