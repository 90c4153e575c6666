package io.jobsift.search.read;

import java.time.Instant;
import java.util.List;

/**
 * Hosts against time, the worst host first.
 *
 * @param start of the first column
 */
public record HeatMap(Instant start, long columnSeconds, int columns, List<Row> rows) {
    public HeatMap {
        rows = List.copyOf(rows);
    }

    /** For each column, the INVALID and SUSPECT jobs whose cause names the host. */
    public record Row(String host, List<Long> jobs) {
        public Row {
            jobs = List.copyOf(jobs);
        }
    }
}
