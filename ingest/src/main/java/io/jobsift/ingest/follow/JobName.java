package io.jobsift.ingest.follow;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.ThisHost;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a user or a file's name says of a job's identity.
 *
 * @param attempt null for the latest, or the next if the job turns out to have been run again
 * @param file set where the job is named after its only file: a file of that name elsewhere is another job
 */
public record JobName(
        String cluster,
        String job,
        @Nullable Integer attempt,
        @Nullable String owner,
        @Nullable Path file) {
    CheckpointStore checkpoints(Path home) throws IOException {
        return CheckpointStore.ofOwner(
                home, cluster, job, owner, file == null ? ThisHost.name() : ThisHost.name() + ":" + file);
    }

    JobId first(Instant now) {
        return new JobId(cluster, job, file == null ? 0 : now.toEpochMilli(), requireNonNullElse(attempt, 0), owner);
    }
}
