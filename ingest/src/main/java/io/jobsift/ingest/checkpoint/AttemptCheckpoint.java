package io.jobsift.ingest.checkpoint;

import io.jobsift.ingest.StateFile;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a home remembers of one attempt of a job.
 *
 * @param shipper random, and part of each source's id: bytes from another home are never taken for repeats
 * @param ending null until this home ends it
 * @param piped it was a {@code run}, so no file belongs to it
 */
public record AttemptCheckpoint(
        int schema, JobId job, String shipper, @Nullable Ending ending, List<String> missing, boolean piped) {
    public static AttemptCheckpoint of(JobId job, boolean piped) {
        return new AttemptCheckpoint(StateFile.SCHEMA, job, UUID.randomUUID().toString(), null, List.of(), piped);
    }

    public AttemptCheckpoint with(@Nullable Ending newEnding, List<String> newMissing) {
        return new AttemptCheckpoint(StateFile.SCHEMA, job, shipper, newEnding, List.copyOf(newMissing), piped);
    }
}
