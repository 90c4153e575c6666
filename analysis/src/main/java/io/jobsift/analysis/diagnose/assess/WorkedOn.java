package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.schemas.Role;
import java.util.Optional;
import java.util.OptionalLong;

/** Work followed it. That may be the script's next program, so an error that no rule knows or that nothing caught
 * needs more: the same count rising before and after it. */
final class WorkedOn implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (!job.outlived(hit)) {
            return job.workElsewhereAfter(hit)
                    .map(source -> hit.as(
                            hit.rule().general() ? Role.WARNING : hit.survived(),
                            "By the logs' own clocks, " + source.source + " shows work after line " + hit.line()
                                    + "."));
        }
        if (hit.uncaught() && failure.known() && justBefore(hit, failure)) {
            return Optional.of(hit.as(
                    hit.role(),
                    "Nothing caught the exception of line " + hit.line() + ", and the job failed soon after."));
        }
        OptionalLong same = Counters.carriedOn(hit.source(), hit.hit().lastPosition);
        if (same.isPresent()) {
            return Optional.of(hit.as(
                    hit.rule().general() && hit.losesResult() ? Role.WARNING : hit.survived(),
                    "The same work went on after line " + hit.line() + ", as at line " + same.getAsLong() + "."));
        }
        boolean wentOn = hit.after().content() >= LINES.windingDown()
                || (hit.after().content() > LINES.near() && job.finishAfter(hit).isPresent());
        boolean gotOver = hit.gotOver() || (hit.rule().complaint() && wentOn && !hit.standsFirm());
        boolean needsMore = hit.uncaught() || (hit.rule().general() && !gotOver);
        return Optional.of(hit.as(
                needsMore ? Role.WARNING : hit.survived(),
                (hit.hit().outlived() ? "Work" : "A report of the end") + " followed line " + hit.line()
                        + (needsMore ? ", but it may be that of another program." : ".")));
    }

    private static boolean justBefore(JobHit hit, Failure failure) {
        return hit.after().content() <= LINES.windingDown()
                || failure.proofs().stream()
                        .anyMatch(proof ->
                                proof.role() == Role.CONSEQUENCE && hit.shortlyBefore(proof, LINES.windingDown()));
    }
}
