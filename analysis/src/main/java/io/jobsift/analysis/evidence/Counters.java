package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.ProgressPattern;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the counts of progress say of how far a source came. */
public final class Counters {
    private static final double NEARLY_ALL = 0.85;

    private Counters() {}

    public static Optional<Series> mainSeries(List<SourceEvidence> sources) {
        return sources.stream()
                .flatMap(seen -> seen.series.stream())
                .filter(Counters::advances)
                .max(Comparator.comparingLong(Counters::span).thenComparingLong(series -> series.lines));
    }

    /** Whether the source's main count has a total, and ended well before it. */
    public static boolean stoppedShort(SourceEvidence seen) {
        return lastSample(seen)
                .filter(last -> last.total() != null && last.done() + 1 < NEARLY_ALL * last.total())
                .isPresent();
    }

    public static boolean reachedTotal(SourceEvidence seen) {
        return lastSample(seen)
                .filter(last -> last.total() != null && last.done() >= last.total())
                .isPresent();
    }

    /** Whether one count rises from before the line to after it. */
    public static boolean carriesOn(SourceEvidence seen, long line) {
        return seen.series.stream()
                .filter(Counters::advances)
                .map(Series::all)
                .anyMatch(samples -> samples.get(0).line() < line
                        && samples.get(samples.size() - 1).line() > line);
    }

    private static Optional<Series.Sample> lastSample(SourceEvidence seen) {
        return mainSeries(List.of(seen)).map(Series::all).map(samples -> samples.get(samples.size() - 1));
    }

    /** A count that starts again, such as the batch within an epoch, says nothing of the whole. */
    private static boolean advances(Series series) {
        List<Series.Sample> samples = series.unit.equals(ProgressPattern.ROW) ? List.of() : series.all();
        double most = 0;
        for (Series.Sample sample : samples) {
            if (sample.done() < most / 2 && most - sample.done() > 2) {
                return false;
            }
            most = Math.max(most, sample.done());
        }
        return samples.size() > 1
                && samples.get(samples.size() - 1).done() > samples.get(0).done();
    }

    private static long span(Series series) {
        List<Series.Sample> samples = series.all();
        return samples.get(samples.size() - 1).line() - samples.get(0).line();
    }
}
