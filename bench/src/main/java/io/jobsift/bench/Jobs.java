package io.jobsift.bench;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A folder with one log for each job. */
record Jobs(Path folder, Map<String, JobLog> byId) {
    long lines() {
        return byId.values().stream().mapToLong(JobLog::lines).sum();
    }

    long burstLines() {
        return byId.values().stream().mapToLong(JobLog::burstLines).sum();
    }

    /** Fails unless these are the right reports of exactly these jobs. */
    void verify(List<Report> reports) {
        Lab.expect("the number of reports", reports.size(), byId.size());
        for (Report report : reports) {
            requireNonNull(byId.get(report.job()), report.job()).verify(report);
        }
    }
}
