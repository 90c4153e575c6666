package io.jobsift.ingest.slurm;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One attempt of a job as Slurm shows it. A requeue keeps the id and sets a new submit time.
 *
 * @param id as users write it: {@code 12}, or {@code 12_3} for a task of an array
 * @param rawId the number that Slurm gives each task
 * @param restarts null where the source does not tell
 * @param ending null until it is over
 */
public record SlurmJob(
        String id,
        String rawId,
        Instant submitted,
        @Nullable Integer restarts,
        String state,
        long uid,
        String user,
        JobInfo info,
        Output output,
        @Nullable Ending ending) {
    private static final Set<String> FINAL = Set.of(
            "BOOT_FAIL",
            "CANCELLED",
            "COMPLETED",
            "DEADLINE",
            "FAILED",
            "NODE_FAIL",
            "OUT_OF_MEMORY",
            "PREEMPTED",
            "REQUEUED",
            "REVOKED",
            "TIMEOUT");
    private static final Set<String> ALIVE = Set.of("RUNNING", "SUSPENDED", "STOPPED", "SIGNALING", "RESIZING");

    /**
     * Where a job prints.
     *
     * @param stdout a file name pattern; empty for the default
     * @param stderr likewise; empty for the same as stdout
     */
    public record Output(boolean batch, String host, String workDir, String stdout, String stderr) {}

    static boolean isFinal(String state) {
        return FINAL.contains(state);
    }

    /** False for a job that waits, and for one that was cancelled while it waited. */
    boolean hasRun() {
        return (ALIVE.contains(state) || ending != null) && !info.hosts().isEmpty();
    }

    /** Its processes are being stopped, and may still print. */
    boolean isCompleting() {
        return state.equals("COMPLETING") || state.equals("STAGE_OUT");
    }

    boolean isSameAttempt(SlurmJob other) {
        return id.equals(other.id)
                && submitted.equals(other.submitted)
                && (restarts == null || other.restarts == null || restarts.equals(other.restarts));
    }
}
