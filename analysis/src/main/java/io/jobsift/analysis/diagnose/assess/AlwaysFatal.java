package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** No job outlives some messages. */
final class AlwaysFatal implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        // A script may stop a helper step of its own; a job that was stopped from outside does not end with status 0.
        boolean stoppedByScript =
                job.endedWell() && hit.role() == Role.CONSEQUENCE && hit.kind() == CauseKind.CANCELLED;
        if (!hit.rule().firm() || stoppedByScript || caught(hit, job)) {
            return Optional.empty();
        }
        return Optional.of(hit.as(
                hit.role(),
                "The message of line " + hit.line()
                        + " comes only when a process has failed, whatever is printed after it."));
    }

    /** Any exception can be caught, whatever its rule says: this one was if the job went on to end well, or may yet. */
    private static boolean caught(JobHit hit, JobStory job) {
        if (!job.over() && hit.tone().announced()) {
            return true;
        }
        boolean wentOn =
                job.outlived(hit) || (hit.tone() == Tone.LOGGED && hit.after().content() > 0);
        boolean endedWell = job.endedWell()
                || job.endAfter(hit).isPresent()
                || job.finishAfter(hit).isPresent();
        // A later step of a script works too, so an uncaught exception needs work on both sides.
        return wentOn
                && endedWell
                && Counters.stoppedShort(hit.source()).isEmpty()
                && hit.tone() != Tone.PLAIN
                && (!hit.uncaught()
                        || Counters.carriedOn(hit.source(), hit.position()).isPresent());
    }
}
