package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A rule knows the message as noise, as a finish line or as a mere fact. */
final class KnownHarmless implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.role().speaksAgainst()) {
            return Optional.empty();
        }
        String what = hit.role() == Role.FINISH ? " as the program's word that it finished." : " as harmless.";
        return Optional.of(hit.as(hit.role(), "The rule " + hit.rule().id() + " knows line " + hit.line() + what));
    }
}
