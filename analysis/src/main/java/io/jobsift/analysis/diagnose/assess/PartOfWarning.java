package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A complaint in the text of a Python warning is no graver than the warning. */
final class PartOfWarning implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {
        boolean always = hit.hit().inWarnings > 0 && hit.hit().inWarnings >= hit.hit().times;
        if (!always || !hit.rule().complaint() || hit.losesResult()) {
            return Optional.empty();
        }
        return Optional.of(hit.as(Role.NOISE, "Line " + hit.line() + " is part of a Python warning."));
    }
}
