package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.text.Line;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Gives each line of progress to its count's series, of which a source keeps a few. */
final class SeriesRecorder {
    private static final int MOST_SERIES = 8;
    private static final int NEW_SERIES = 3;

    private final SourceEvidence seen;

    SeriesRecorder(SourceEvidence seen) {
        this.seen = seen;
    }

    void add(Line line, ProgressPattern gauge, @Nullable Instant time) {
        for (int i = 0; i < seen.series.size(); i++) {
            Series series = seen.series.get(i);
            if (series.name.equals(gauge.series())) {
                series.see(line, gauge, seen.lines, seen.position(), time);
                return;
            }
        }
        if (seen.series.size() == MOST_SERIES) {
            // The newest are spared, or the counts of a later program would take turns at ousting each other.
            seen.series.remove(Collections.min(
                    seen.series.subList(0, MOST_SERIES - NEW_SERIES),
                    Comparator.comparingLong(series -> series.lines)));
        }
        Series series = new Series(gauge.series(), gauge.unit());
        seen.series.add(series);
        series.see(line, gauge, seen.lines, seen.position(), time);
    }
}
