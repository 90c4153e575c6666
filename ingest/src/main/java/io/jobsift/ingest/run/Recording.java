package io.jobsift.ingest.run;

import io.jobsift.ingest.Shipper;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import org.jspecify.annotations.Nullable;

/** Where the copy of a run goes, and as which job. */
public record Recording(
        Shipper shipper, JobId job, JobInfo info, @Nullable Baseline baseline) {}
