package io.jobsift.processors.job;

import io.jobsift.schemas.Report;

/** Hears of a partition's reports in the transaction that publishes them. */
public interface ReportListener {
    void published(Report report);

    /** All that was shipped before {@code time} has reached this partition. */
    void tick(long time);
}
