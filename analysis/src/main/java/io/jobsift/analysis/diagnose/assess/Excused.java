package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** Another line shows that it does not count, unless it ended its program or the job failed right there. */
final class Excused implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        boolean endedProgram = hit.tone() == Tone.EXITED && hit.hit().excused == 0;
        if (!job.excused(hit) || endedProgram) {
            return Optional.empty();
        }
        boolean diedOfIt = failure.known()
                && hit.hit().excused == 0
                && hit.role() == Role.CAUSE
                && !job.outlived(hit)
                && hit.after().content() <= LINES.lastWords();
        if (diedOfIt) {
            return Optional.of(hit.as(
                    Role.CAUSE, "It is often harmless, but the job failed right after line " + hit.line() + "."));
        }
        if (hit.rule().guess() && hit.tone() == Tone.PLAIN && hit.hit().excused > 0) {
            return triedAgain(hit, job);
        }
        if (hit.kind() == CauseKind.STORAGE && hit.hit().excused > 0 && !failure.known()) {
            return Optional.of(hit.as(
                    Role.WARNING,
                    "Python went on after the exception of line " + hit.line()
                            + ", but what it was writing may be lost."));
        }
        return Optional.of(hit.as(
                Role.NOISE,
                job.excusingRule(hit)
                        .map(rule -> "Line " + hit.line() + " does no harm in a job where the rule " + rule
                                + " also matches.")
                        .orElse("Python ignored the exception of line " + hit.line()
                                + ", or another line of its chain tells it better.")));
    }

    /** The program's word that it retries or falls back needs some sign that it did, and excuses no failed write. */
    private static Optional<JobHit> triedAgain(JobHit hit, JobStory job) {
        boolean wentOn = hit.after().content() > 1
                || job.output().stream()
                        .anyMatch(other ->
                                !other.equals(hit.source()) && other.counts().work() > 0);
        if (!wentOn || hit.kind() == CauseKind.STORAGE) {
            return Optional.empty();
        }
        return Optional.of(hit.as(
                Role.NOISE,
                "Right after line " + hit.line() + " the program says that it tries again or another way."));
    }
}
