package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A kernel speaks of every job on its host, so it explains a failure and never makes one. */
final class KernelWitness implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (!hit.source().kernel) {
            return Optional.empty();
        }
        if (hit.role().fatal() && failure.known()) {
            return Optional.of(
                    hit.as(hit.role(), "The host's kernel reported it while the job ran, and the job failed."));
        }
        return Optional.of(
                hit.kind() != null && hit.kind().ofTheMachine() && hit.role().speaksAgainst()
                        ? hit.as(
                                Role.WARNING,
                                "The host's kernel reported a fault of the machine while the job ran there.")
                        : hit.as(
                                Role.NOISE,
                                "The host's kernel reported it, and nothing shows that it touched this job."));
    }
}
