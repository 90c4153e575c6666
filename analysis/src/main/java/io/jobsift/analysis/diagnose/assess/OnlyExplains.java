package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.rules.Bearing;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A warning that only explains failures is silent when none came. */
final class OnlyExplains implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.role() != Role.WARNING || hit.rule().bearing() != Bearing.FAILURE || failure.known()) {
            return Optional.empty();
        }
        return Optional.of(hit.as(
                Role.NOISE, "Line " + hit.line() + " matters only if the job fails, and nothing shows that it did."));
    }
}
