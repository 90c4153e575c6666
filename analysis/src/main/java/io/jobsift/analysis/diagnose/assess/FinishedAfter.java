package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A program reported its end after it, or in another of the job's files. A script's closing words do not count. */
final class FinishedAfter implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        // Closing words are a wrapper's if nothing was done since the error, or if the program has just given up.
        return job.endAfter(hit)
                .filter(sign ->
                        !sign.source().equals(hit.source()) || (hit.after().content() > 0 && !hit.gaveUp()))
                .map(sign -> {
                    boolean dismissed = !hit.rule().general()
                            || hit.gotOver()
                            || (hit.rule().complaint()
                                    && !hit.standsFirm()
                                    && !sign.source().equals(hit.source())
                                    && sign.source().counts().content() > LINES.lastWords());
                    return hit.as(
                            dismissed ? hit.survived() : Role.WARNING,
                            "A program got to its end, at " + hit.name(sign.source(), sign.line())
                                    + (dismissed
                                            ? "."
                                            : ", but nothing dismisses the error of line " + hit.line() + "."));
                });
    }
}
