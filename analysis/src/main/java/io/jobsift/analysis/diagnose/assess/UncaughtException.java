package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** An exception that nothing caught ends its process, whatever the script prints next. */
final class UncaughtException implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.tone() == Tone.EXITED
                && Counters.carriedOn(hit.source(), hit.position()).isEmpty()) {
            return Optional.of(hit.as(
                    hit.role(), "Nothing caught the exception of line " + hit.line() + ", which ended its program."));
        }
        if (!hit.uncaught()
                || (!job.over() && hit.tone().announced())
                || (job.outlived(hit) && !onlySeemsOutlived(hit, job))) {
            return Optional.empty();
        }
        return Optional.of(hit.as(
                hit.role(),
                "Nothing caught the exception of line " + hit.line() + ", and its process did no more work."));
    }

    /** Buffered output comes out after the traceback of the process that wrote it, and then ends short of its total. */
    private static boolean onlySeemsOutlived(JobHit hit, JobStory job) {
        boolean last = job.hits().stream()
                .noneMatch(other -> other.order() == hit.order()
                        && other.role() == Role.CAUSE
                        && !other.rule().guess()
                        && other.hit().lastPosition > hit.hit().lastPosition);
        return job.over()
                && last
                && hit.after().content() <= LINES.wentFar()
                && Counters.stoppedShort(hit.source()).isPresent()
                && Counters.carriedOn(hit.source(), hit.position()).isEmpty();
    }
}
