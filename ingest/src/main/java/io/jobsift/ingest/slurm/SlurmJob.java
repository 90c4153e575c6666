package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One attempt of a job as Slurm shows it. A requeue keeps the id and sets a new submit time.
 *
 * @param id as users write it: {@code 12}, or {@code 12_3} for a task of an array. The tasks that wait together have
 *     the array's id, and their indices in {@code info}
 * @param rawId the number that Slurm gives each task, and each component of a heterogeneous job, whose {@code id} is
 *     its leader's
 * @param restarts null where the source does not tell
 * @param ending null until it is over
 */
public record SlurmJob(
        String id,
        String rawId,
        Instant submitted,
        @Nullable Integer restarts,
        SchedulerState state,
        long uid,
        String user,
        JobInfo info,
        JobOutput output,
        @Nullable Ending ending) {

    /** What stays the same for as long as an attempt is shown. */
    record Key(String id, Instant submitted) {}

    Key key() {
        return new Key(id, submitted);
    }

    /** False for a job that waits, and for one that was cancelled while it waited. */
    public boolean hasRun() {
        return (ending != null || state.kind().isAlive()) && !info.hosts().isEmpty();
    }

    boolean isCompleting() {
        return state.kind().isCompleting();
    }

    boolean isSameAttempt(SlurmJob other) {
        return key().equals(other.key())
                && (restarts == null || other.restarts == null || restarts.equals(other.restarts));
    }

    public Optional<ArrayTask> task() {
        return ArrayTask.of(id);
    }

    /** The id that {@code sbatch} printed. */
    String submissionId() {
        return task().map(ArrayTask::array).orElse(id);
    }

    Instant started() {
        return requireNonNullElse(info.started(), Instant.EPOCH);
    }

    /** Null while it runs, and where the time is not known. */
    @Nullable
    Instant ended() {
        return ending == null ? null : ending.time();
    }

    public JobId jobId(String cluster) {
        return new JobId(cluster, id, submitted.toEpochMilli(), requireNonNullElse(restarts, 0), user);
    }

    SlurmJob with(JobInfo newInfo, JobOutput newOutput) {
        return new SlurmJob(id, rawId, submitted, restarts, state, uid, user, newInfo, newOutput, ending);
    }

    SlurmJob with(SchedulerState newState, @Nullable Ending newEnding) {
        return new SlurmJob(id, rawId, submitted, restarts, newState, uid, user, info, output, newEnding);
    }
}
