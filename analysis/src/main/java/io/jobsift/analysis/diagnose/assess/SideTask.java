package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import java.util.Optional;

/** What failed was a thread or a part of the script's preparations, and the program may not have needed it. */
final class SideTask implements Policy {
    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.tone() == Tone.IN_THREAD) {
            return Optional.of(hit.as(hit.survived(), "The exception of line " + hit.line() + " ended only a thread."));
        }
        // A helper may be all that the script runs.
        boolean alone = hit.tone() == Tone.IN_HELPER
                && job.output().stream().allMatch(source -> source.counts().content() <= LINES.lastWords());
        return hit.ofSetup() && !alone
                ? Optional.of(
                        hit.as(
                                hit.survived(),
                                "Line " + hit.line()
                                        + " is about the script's preparations, and nothing shows that the program failed for it."))
                : Optional.empty();
    }
}
