package io.jobsift.processors.job;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the {@code jobsift run}s inside a scheduler's job have ended.
 *
 * @param worst null until one has
 * @param awaitScheduler its cluster is followed, so the word on the whole job is still to come
 */
record Steps(@Nullable Ending worst, List<FailedStep> failed, boolean awaitScheduler) {
    static final Steps NONE = new Steps(null, List.of(), false);

    Steps plus(Step step, Ending ending, boolean clusterIsFollowed) {
        List<FailedStep> own = ending.tellsOfFailure()
                ? List.of(new FailedStep(step.id(), step.program(), ending.exitCode(), ending.signal(), null))
                : List.of();
        return new Steps(WorstEnding.of(worst, ending), WorstEnding.union(failed, own), clusterIsFollowed);
    }
}
