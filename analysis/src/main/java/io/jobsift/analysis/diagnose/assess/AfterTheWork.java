package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** It came when the work was over. Only a tool's own rule can tell that it spared the result. */
final class AfterTheWork implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        return job.endBefore(hit)
                .filter(_sign -> !hit.gaveUp() || hit.source().counts().work() > 0)
                .map(sign -> {
                    boolean spared = !hit.rule().general() && hit.kind() != CauseKind.STORAGE;
                    return hit.as(
                            spared ? hit.survived() : Role.WARNING,
                            "The work was over at line " + sign.line()
                                    + (spared
                                            ? "."
                                            : ", but line " + hit.line() + " may mean that its result was not saved."));
                });
    }
}
