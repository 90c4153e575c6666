package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import java.util.Optional;

/** A running job may yet get over it. */
final class StillRunning implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        return job.over()
                ? Optional.empty()
                : Optional.of(hit.as(
                        hit.survived(), "The job still runs, and may get over the error of line " + hit.line() + "."));
    }
}
