package io.jobsift.ingest.tail;

import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.JobInfo;
import org.jspecify.annotations.Nullable;

/**
 * What is said of a job besides its id and its files.
 *
 * @param host the machine that printed the files, if it is just one
 */
public record JobTraits(
        JobInfo info, @Nullable Baseline baseline, @Nullable String host) {
    public static final JobTraits NONE = new JobTraits(JobInfo.NONE, null, null);
}
