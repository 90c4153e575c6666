package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import java.util.Optional;

/** The job was started again after it, and that attempt ended well. */
final class EarlierAttempt implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        return job.restartAfter(hit)
                .map(restart -> hit.as(
                        hit.survived(),
                        "The job started again after line " + restart.line() + ", and that attempt ended well."));
    }
}
