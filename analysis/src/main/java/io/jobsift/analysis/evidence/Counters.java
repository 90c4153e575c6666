package io.jobsift.analysis.evidence;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.detect.ProgressPattern;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the counts of progress say of how far a source came. */
public final class Counters {
    private static final double NEARLY_ALL = 0.85;

    private static final int MOST_PASSES = 2;
    private static final int MOST_SCORES = 10;
    private static final int LONG_COUNT = 999;

    private Counters() {}

    public static Optional<Series> mainSeries(List<SourceEvidence> sources) {
        return sources.stream()
                .flatMap(seen -> seen.series.stream())
                .filter(Counters::advances)
                .max(Comparator.comparingLong(Counters::span).thenComparingLong(series -> series.lines));
    }

    /** The last value of the source's main count, if that has a total and ended well before it. */
    public static Optional<Series.Sample> stoppedShort(SourceEvidence source) {
        return source.series.stream()
                .filter(series -> advances(series) && last(series).total() != null)
                .max(Comparator.comparingLong(Counters::span))
                .filter(series -> 2 * span(series)
                        >= mainSeries(List.of(source)).map(Counters::span).orElse(0L))
                .filter(Counters::isShort)
                .map(Counters::last);
    }

    /**
     * The last value of the source's newest count, if that ended well before its total, which an earlier
     * pass of it, if there was one, got near to. A bar is left out, since an inner one is wiped wherever it was last drawn.
     */
    public static Optional<Series.Sample> leftOpen(SourceEvidence source) {
        return source.series.stream()
                .filter(series -> series.last != null && last(series).total() != null)
                .max(Comparator.comparingLong(series -> last(series).position()))
                .filter(series -> !series.name.startsWith(ProgressPattern.BAR) && series.lines > MOST_PASSES)
                .filter(series -> advances(series) ? isShort(series) : isShortOfEarlierPass(series))
                .map(Counters::last);
    }

    /** A few values that go up and down are scores. */
    private static boolean isShortOfEarlierPass(Series series) {
        Series.Sample last = last(series);
        double total = requireNonNullElse(last.total(), 0.0);
        return series.lines > MOST_SCORES
                && series.all().stream()
                        .filter(earlier -> Objects.equals(earlier.total(), last.total()))
                        .anyMatch(earlier -> !isWellShort(earlier.done(), total)
                                && isWellShort(last.done(), Math.min(earlier.done(), total)));
    }

    /** Whether a count of the program's own has given one value so far: well before its total, or as a first epoch. */
    public static boolean justBegun(SourceEvidence source) {
        return source.series.stream()
                .filter(series -> series.last != null
                        && !series.name.startsWith(ProgressPattern.ITEMS)
                        && !series.name.startsWith(ProgressPattern.BAR))
                .anyMatch(series -> span(series) == 0
                        && last(series).done() <= 1
                        && (isShort(series)
                                || (series.name.equals("epoch") && last(series).total() == null)));
    }

    /** Whether the message at a position is the last of a count, which it leaves well short of its total. */
    public static boolean isShortAt(SourceEvidence source, long position) {
        return source.series.stream()
                .filter(series -> series.last != null && last(series).position() == position)
                .anyMatch(Counters::isShort);
    }

    /** Whether a message has a second count, such as the batch of its last epoch, that is well short of its total. */
    public static boolean isShortWithin(String message) {
        return ProgressPattern.innerCount(message)
                .filter(inner -> isWellShort(inner.done(), requireNonNullElse(inner.total(), 0.0)))
                .isPresent();
    }

    /** A count that is printed every so many steps ends up to one interval before its total. */
    private static boolean isShort(Series series) {
        Series.Sample last = last(series);
        double total = requireNonNullElse(last.total(), 0.0);
        double interval = (last.done() - series.all().get(0).done()) / Math.max(1, series.lines - 1);
        return isWellShort(last.done(), total) && last.done() + interval < total;
    }

    private static boolean isWellShort(double done, double total) {
        return done + 1 < NEARLY_ALL * total;
    }

    /** The source's newest count with a total, if it has reached that. */
    public static Optional<Series> completed(SourceEvidence source) {
        return source.series.stream()
                .filter(series ->
                        series.last != null && series.lines > 1 && last(series).total() != null)
                // What was printed right after a bar has the bar's position.
                .max(Comparator.comparingLong((Series series) -> last(series).position())
                        .thenComparing(series -> !series.name.startsWith(ProgressPattern.BAR)))
                .filter(series -> isAtTotal(series) && !isTally(series));
    }

    /** In "86/86, 87/87, 88/88" the total only says how many there have been so far. */
    private static boolean isTally(Series series) {
        List<Series.Sample> samples = series.all();
        return samples.size() > MOST_PASSES + 1
                && IntStream.range(1, samples.size())
                        .allMatch(i -> requireNonNullElse(samples.get(i).total(), 0.0)
                                > requireNonNullElse(samples.get(i - 1).total(), 0.0));
    }

    /** A count of steps that begins at 0 ends one short of its total, and a long one is taken to. A bar does not. */
    private static boolean isAtTotal(Series series) {
        Series.Sample last = last(series);
        boolean fromZero = (series.all().get(0).done() == 0 || last.done() >= LONG_COUNT)
                && series.unit.equals("step")
                && !series.name.startsWith(ProgressPattern.BAR);
        return last.total() != null
                && last.done() > 1
                && last.done() <= last.total()
                && last.done() + (fromZero ? 1 : 0) >= last.total();
    }

    /** Whether the count starts again and again, as the batches of each epoch do, and no count around it is complete. */
    public static boolean isInner(SourceEvidence source, Series series) {
        return restarts(series)
                && source.series.stream()
                        .filter(outer -> !restarts(outer))
                        .noneMatch(outer -> advances(outer) && isAtTotal(outer) && 2 * span(outer) >= span(series));
    }

    /** Samples are taken at even intervals, so they may all fall on the same place of each round. */
    private static boolean restarts(Series series) {
        List<Series.Sample> samples = series.all();
        Map<Double, Long> byValue =
                samples.stream().collect(Collectors.groupingBy(Series.Sample::done, Collectors.counting()));
        return IntStream.range(1, samples.size())
                                .filter(i -> samples.get(i).done()
                                        < samples.get(i - 1).done())
                                .count()
                        > MOST_PASSES
                || byValue.values().stream().anyMatch(times -> times > samples.size() / 2 + MOST_PASSES);
    }

    /** The line of a value after a position, of a count that rose before it too. A script's own loop does not count. */
    public static OptionalLong carriedOn(SourceEvidence source, long position) {
        return source.series.stream()
                .filter(series -> advances(series) && !series.name.startsWith(ProgressPattern.ITEMS))
                .map(Series::all)
                .filter(samples -> samples.get(0).position() < position)
                .flatMap(List::stream)
                .filter(sample -> sample.position() > position)
                .mapToLong(Series.Sample::line)
                .findFirst();
    }

    /** How far apart the lines of a count are, on average. */
    public static long linesPerRound(Series series) {
        return span(series) / Math.max(1, series.lines - 1);
    }

    /** Whether a count began after a position and went on. */
    public static boolean beganAfter(SourceEvidence source, long position) {
        return source.series.stream()
                .filter(series -> series.last != null && !series.unit.equals(ProgressPattern.ROW))
                .anyMatch(series -> series.all().get(0).position() > position && span(series) > 0);
    }

    /** Whether a count has a value that is later than a time, by the log's own clock. */
    public static boolean workedAfter(SourceEvidence source, double clock) {
        return source.series.stream()
                .map(series -> series.last)
                .anyMatch(last -> last != null && last.logged() != null && last.logged() > clock);
    }

    public static Series.Sample last(Series series) {
        List<Series.Sample> samples = series.all();
        return samples.get(samples.size() - 1);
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
        return samples.get(samples.size() - 1).position() - samples.get(0).position();
    }
}
