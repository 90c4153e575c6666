package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** What a program needs to start, it had, if another file shows it at work. */
final class StartedAnyway implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {
        boolean mayBeWhy = failure.known()
                && failure.proofs().stream().noneMatch(proof -> proof.role() == Role.CAUSE && proof.hit() != hit.hit());
        if (mayBeWhy
                || hit.kind() != CauseKind.ENVIRONMENT
                || hit.rule().general()
                || hit.uncaught()
                || hit.source().counts().work() > 0) {
            return Optional.empty();
        }
        return job.output().stream()
                .filter(source -> !source.equals(hit.source())
                        && (source.counts().work() > LINES.near() || source.ordinary > 10L * LINES.summary()))
                .findFirst()
                .map(source -> hit.as(
                        hit.survived(),
                        "The program ran in spite of line " + hit.line() + ", as " + source.source + " shows."));
    }
}
