package io.jobsift.processors.incidents;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Report;
import java.time.Instant;

/**
 * A job as incidents list it.
 *
 * @param owner empty where it is unknown; all such jobs count as one owner's
 * @param at when its report was made
 */
record JobRef(String key, String job, String owner, Instant at) {
    private static final int LONGEST_OWNER = 128;

    static JobRef of(Report report, Instant at) {
        return new JobRef(
                report.key(),
                Text.line(report.job(), JobId.LONGEST_NAME),
                Text.line(requireNonNullElse(report.owner(), ""), LONGEST_OWNER),
                at);
    }
}
