package io.jobsift.cli.demo;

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
 */
record DemoJob(
        int number,
        String owner,
        String name,
        List<String> hosts,
        Duration runTime,
        String output,
        @Nullable Integer exitCode,
        @Nullable String baseline) {
    static final String CLUSTER = "demo";
    private static final int TASKS_PER_HOST = 16;
    private static final Duration TIME_LIMIT = Duration.ofHours(24);

    JobId id(Instant now) {
        return new JobId(CLUSTER, Integer.toString(number), now.minus(runTime).toEpochMilli(), 0, owner);
    }

    JobInfo info(Instant now) {
        return new JobInfo(name, hosts, hosts.size() * TASKS_PER_HOST, TIME_LIMIT.toSeconds(), now.minus(runTime));
    }

    Source source() {
        return new Source("output", "slurm-" + number + ".out", 0, null);
    }
}
