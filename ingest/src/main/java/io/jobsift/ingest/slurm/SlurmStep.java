package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.ThisHost;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Step;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a {@code run} a step of the Slurm job that it runs in, under the identity that {@link SlurmReader} gives it. */
public final class SlurmStep {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private SlurmStep() {}

    /**
     * Empty unless the run has the id of its Slurm job, and {@code squeue} tells when that was submitted, which no
     * variable does.
     */
    public static Optional<JobId> of(JobId run, String program, Map<String, String> environment)
            throws InterruptedException {
        String task = environment.get("SLURM_ARRAY_JOB_ID") + "_" + environment.get("SLURM_ARRAY_TASK_ID");
        if (!run.job().equals(environment.get("SLURM_JOB_ID")) && !run.job().equals(task)) {
            return Optional.empty();
        }
        int restarts = requireNonNullElse(SlurmValues.number(environment.getOrDefault("SLURM_RESTART_COUNT", "")), 0);
        Step step = new Step(
                cut(ThisHost.name() + "." + ProcessHandle.current().pid()), program.isEmpty() ? "run" : cut(program));
        return submitted(run.job())
                .map(time ->
                        new JobId(run.cluster(), run.job(), time.toEpochMilli(), restarts, run.owner()).inStep(step));
    }

    private static Optional<Instant> submitted(String job) throws InterruptedException {
        try {
            return new ToolRunner(PATIENCE)
                    .run(List.of("squeue", "--noheader", "--local", "--states=all", "--jobs=" + job, "--format=%V"))
                    .lines()
                    .findFirst()
                    .map(time -> SlurmValues.time(time.strip()));
        } catch (IOException noAnswer) {
            return Optional.empty();
        }
    }

    private static String cut(String name) {
        return name.substring(Math.max(0, name.length() - JobId.LONGEST_NAME));
    }
}
