package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.rules.Bearing;
import java.util.Optional;

/** What failed was a thread or a part of the script's preparations, and the program may not have needed it. */
final class SideTask implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.tone() == Tone.IN_THREAD) {
            return Optional.of(hit.as(hit.survived(), "The exception of line " + hit.line() + " ended only a thread."));
        }
        return hit.ofSetup() && !isAllThatRan(hit, job)
                ? Optional.of(
                        hit.as(
                                hit.survived(),
                                "Line " + hit.line()
                                        + " is about the script's preparations, and nothing shows that the program failed for it."))
                : Optional.empty();
    }

    /** A helper may be all that the script runs, and {@code set -e} stops a script at a module that it cannot load. */
    private static boolean isAllThatRan(JobHit hit, JobStory job) {
        if (hit.tone() == Tone.IN_HELPER) {
            return job.output().stream().allMatch(source -> source.counts().content() <= LINES.lastWords());
        }
        return hit.rule().bearing() == Bearing.START
                && hit.hit().times == 1
                && !job.endedWell()
                && hit.after().content() == 0;
    }
}
