package io.jobsift.processors.incidents;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Report;
import java.time.Instant;

/**
 * A job as incidents list it.
 *
 * @param owner empty where it is unknown; all such jobs count as one owner's
 * @param at when its report was made
 */
record Member(String key, String job, String owner, Instant at) {
    private static final int LONGEST_OWNER = 128;

    static Member of(Report report, Instant at) {
        return new Member(
                report.key(),
                Words.line(report.job(), JobId.LONGEST_NAME),
                Words.line(requireNonNullElse(report.owner(), ""), LONGEST_OWNER),
                at);
    }
}
