package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import java.util.Optional;

/** In a job that failed, an error that no work followed is part of the failure. */
final class JobFailed implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        return failure.known()
                ? Optional.of(hit.as(hit.role(), "The job failed, and no work followed line " + hit.line() + "."))
                : Optional.empty();
    }
}
