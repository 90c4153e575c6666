package io.jobsift.search.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import java.time.Duration;
import java.time.Instant;

/**
 * A {@link Report} as a document, with what aggregations cannot work out without scripts.
 *
 * @param active when the job ended, else when its report last changed
 * @param array it sums up tasks that have reports of their own
 */
public record StoredReport(
        @JsonUnwrapped Report report,
        Instant active,
        double nodeHours,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean array) {
    private static final double SECONDS_PER_HOUR = 3600;

    public static StoredReport of(Report report, Timing timing) {
        Instant active = requireNonNullElse(timing.ended(), timing.updated());
        Instant started = requireNonNullElse(report.info().started(), timing.seen());
        double hours = Math.max(0, Duration.between(started, active).toSeconds()) / SECONDS_PER_HOUR;
        return new StoredReport(
                report, active, hours * Math.max(1, report.info().hosts().size()), report.tasks() != null);
    }
}
