package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** The program printed the exception itself, and went on. */
final class HandledException implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        boolean usual = hit.rule().detector() == Detector.TRACEBACK
                || (hit.rule().firm() && hit.kind() == CauseKind.ENVIRONMENT);
        boolean carriedOn =
                Counters.carriedOn(hit.source(), hit.hit().lastPosition).isPresent();
        boolean handled = switch (hit.tone()) {
            case LOGGED ->
                job.outlived(hit)
                        || (hit.after().content() > 0 && job.endAfter(hit).isPresent());
            case PRINTED, ANNOUNCED -> job.outlived(hit) && carriedOn;
            case PLAIN, UNCAUGHT, EXITED, IN_THREAD, IN_HELPER -> false;
        };
        return handled
                ? Optional.of(hit.as(
                        usual ? Role.NOISE : hit.survived(),
                        "The program caught the exception of line " + hit.line() + ", and went on."))
                : Optional.empty();
    }
}
