package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.detect.Numbers;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.schemas.Role;
import java.util.Optional;

/** A NaN or an infinity is fatal if it is a result and stays. */
final class BrokenNumbers implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.rule().detector() != Detector.NAN) {
            return Optional.empty();
        }
        String breakage = hit.hit().latest().groups().getOrDefault(Numbers.Breakage.GROUP, "");
        boolean result = breakage.equals(Numbers.Breakage.RESULT.name());
        String line = "line " + hit.line();
        if (hit.hit().outlived()) {
            // An average that is printed before the first step divides zero by zero.
            boolean beforeWork = hit.hit().times == 1 && hit.hit().counts.work() == 0;
            return Optional.of(hit.as(
                    result && !beforeWork ? Role.WARNING : Role.NOISE,
                    "The values of " + line + " became numbers again."));
        }
        boolean stays = hit.hit().lastPosition > hit.hit().latest().position();
        if (breakage.equals(Numbers.Breakage.GRADIENT.name())) {
            return Optional.of(
                    stays
                            ? hit.as(
                                    job.over() ? hit.role() : Role.WARNING,
                                    "The gradients are not finite from " + line + " on.")
                            : hit.as(
                                    Role.NOISE,
                                    "One overflow of the gradients, as at " + line + ", is usual under loss scaling."));
        }
        boolean fatal = (result && (stays || job.over()))
                || (failure.known() && hit.at().ordinal() > 0);
        return Optional.of(
                fatal
                        ? hit.as(hit.role(), "The values of " + line + " never became numbers again.")
                        : hit.as(Role.WARNING, "A value at " + line + " is not a number, and it may be a result."));
    }
}
