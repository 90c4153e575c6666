package io.jobsift.analysis.diagnose;

import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a job apart from its output.
 *
 * @param ending null while it runs
 * @param missing what the caller knows was not seen; any entry rules out VALID
 * @param observed findings drawn from clocks, such as a stall
 */
public record JobFacts(
        JobId id,
        JobInfo info,
        JobState state,
        boolean isFinal,
        @Nullable Ending ending,
        List<Missing> missing,
        @Nullable Baseline baseline,
        List<Finding> observed) {
    public JobFacts {
        missing = List.copyOf(missing);
        observed = List.copyOf(observed);
    }

    /** A job that is over and whose output was read whole. */
    public static JobFacts ended(JobId id, Ending ending, @Nullable Baseline baseline) {
        return new JobFacts(id, JobInfo.NONE, JobState.ENDED, true, ending, List.of(), baseline, List.of());
    }
}
