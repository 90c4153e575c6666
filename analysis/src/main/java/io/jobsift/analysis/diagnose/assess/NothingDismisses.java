package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** The burden of proof is on the excuse: what no other policy has dismissed still counts. */
final class NothingDismisses implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        boolean gotOver = !hit.rule().general() || hit.gotOver();
        return Optional.of(
                gotOver
                        ? hit.as(
                                hit.survived(),
                                "The job went on after line " + hit.line() + ", and nothing shows that it failed.")
                        : hit.as(
                                Role.WARNING,
                                "Line " + hit.line()
                                        + " reports an error, and nothing shows that the same program went on."));
    }
}
