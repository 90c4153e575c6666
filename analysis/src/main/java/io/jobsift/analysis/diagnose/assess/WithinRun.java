package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A known program began before the guess and reported its end after it, so it did not stop for it. */
final class WithinRun implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {
        boolean doubt = hit.rule().detector() == Detector.DOUBT;
        boolean slight = (doubt || hit.isComment() || hit.rule().complaint()) && hit.kind() == CauseKind.APPLICATION;
        boolean wentOn = hit.rule().weak() && hit.after().content() >= LINES.wentOn();
        boolean mayBeWhy = failure.known() && !hit.hit().outlived();
        if (mayBeWhy || hit.kind() == CauseKind.STORAGE || !(slight || wentOn)) {
            return Optional.empty();
        }
        return job.runs()
                .around(hit)
                .map(start -> hit.as(
                        doubt ? Role.NOISE : hit.survived(),
                        "The program that began at line " + start.hit().lastLine() + " went on after line " + hit.line()
                                + ", and reported its end."));
    }
}
