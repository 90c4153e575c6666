package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** The burden of proof is on the excuse: what no other policy has dismissed still counts. */
final class NothingDismisses implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        boolean gotOver = hit.gotOver() || (!hit.rule().general() && (hit.role() != Role.CAUSE || wentOn(hit, job)));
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

    /** Even an error that programs often get over needs some sign that this one did. A burst of it is such a sign. */
    private static boolean wentOn(JobHit hit, JobStory job) {
        return hit.hit().times > LINES.near()
                || job.output().stream()
                        .map(source -> source.equals(hit.source()) ? hit.after() : source.counts())
                        .anyMatch(lines -> lines.content() > LINES.lastWords());
    }
}
