package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A warning stands however the job went on. */
final class DoubtsResult implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.role() != Role.WARNING) {
            return Optional.empty();
        }
        return Optional.of(hit.as(
                Role.WARNING,
                hit.rule().guess()
                        ? "Line " + hit.line()
                                + " has words of failure, and the program printed no work or result after it."
                        : "The rule " + hit.rule().id() + " knows line " + hit.line()
                                + " as something that can change the result or its timing."));
    }
}
