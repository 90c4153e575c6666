package io.jobsift.analysis.progress;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.analysis.evidence.Series;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.text.Timestamps;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Comparison;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A job's progress, from the series that best stands for the whole run, and what follows from it. */
public final class Pace {
    /** A run this many times slower than its baseline is SUSPECT. */
    private static final double MUCH_SLOWER = 3;

    /** Output is buffered, so the shipper's clock says little about a shorter span. */
    private static final double SHORTEST_WRITTEN_SECONDS = 5;

    private static final double SLOWED_DOWN = 8;
    private static final double TIME_LIMIT_MARGIN = 1.1;
    private static final int FEWEST_SAMPLES = 3;
    private static final int MOST_CHANGES = 20;

    private Pace() {}

    public static @Nullable Progress progress(List<SourceEvidence> sources) {
        return Counters.mainSeries(sources).map(Pace::progress).orElse(null);
    }

    /** A run whose last steps, by its own times, all take many times as long as its typical earlier one. */
    public static Optional<Finding> slowedDown(List<SourceEvidence> sources) {
        Series series = Counters.mainSeries(sources)
                .filter(found -> found.unit.equals("step"))
                .orElse(null);
        List<Series.Sample> samples = series == null ? List.of() : series.all();
        double[] costs = new double[Math.max(0, samples.size() - 1)];
        for (int i = 0; i < costs.length; i++) {
            Double from = samples.get(i).logged();
            Double to = samples.get(i + 1).logged();
            double steps = samples.get(i + 1).done() - samples.get(i).done();
            if (from == null || to == null || steps <= 0 || to <= from) {
                return Optional.empty();
            }
            costs[i] = (to - from) / steps;
        }
        for (int slow = FEWEST_SAMPLES; slow <= costs.length - FEWEST_SAMPLES; slow++) {
            double usual = Arrays.stream(costs, 0, slow).sorted().toArray()[slow / 2];
            double ratio = Arrays.stream(costs, slow, costs.length).min().orElse(0) / usual;
            if (ratio >= SLOWED_DOWN) {
                Series.Sample first = samples.get(slow + 1);
                String source = sources.stream()
                        .filter(seen -> seen.series.contains(series))
                        .findFirst()
                        .orElseThrow()
                        .source;
                return Optional.of(new Finding(
                        CauseKind.SLOWDOWN,
                        "progress.slowed-down",
                        Role.WARNING,
                        "It became about " + Quantities.rounded(ratio) + " times slower part way",
                        source,
                        first.line(),
                        "from step " + (long) first.done() + " on",
                        1,
                        1,
                        List.of(),
                        "",
                        "Look for what changed then: swapping, a throttled GPU, a busy file system or another job on the node.",
                        "",
                        null,
                        false,
                        null,
                        "By the log's own times, every step from line " + first.line()
                                + " on took many times as long as those before."));
            }
        }
        return Optional.empty();
    }

    private static Progress progress(Series series) {
        List<Series.Sample> samples = series.all();
        Series.Sample last = samples.get(samples.size() - 1);
        List<Progress.Point> points = points(samples, true);
        if (points.isEmpty()) {
            points = points(samples, false);
        }
        Double perSecond = null;
        if (!points.isEmpty()) {
            Progress.Point end = points.get(points.size() - 1);
            double rate = (end.done() - points.get(0).done()) / end.seconds();
            perSecond = rate > 0 && Double.isFinite(rate) ? rate : null;
        }
        Double total = last.total() != null && last.total() >= last.done() ? last.total() : null;
        return new Progress(
                series.unit,
                last.done(),
                total,
                perSecond,
                perSecond == null || total == null ? null : total / perSecond,
                points);
    }

    /** Empty unless the samples span some time by that clock. */
    private static List<Progress.Point> points(List<Series.Sample> samples, boolean logged) {
        List<Progress.Point> points = new ArrayList<>();
        Double previous = null;
        double seconds = 0;
        for (Series.Sample sample : samples) {
            Double time = logged ? sample.logged() : sample.written();
            if (time != null) {
                double step = previous == null ? 0 : time - previous;
                // A log that gives only the time of day goes back at midnight.
                seconds += step < -Timestamps.SECONDS_PER_DAY / 2 && time < Timestamps.SECONDS_PER_DAY
                        ? step + Timestamps.SECONDS_PER_DAY
                        : step;
                points.add(new Progress.Point(seconds, sample.done()));
                previous = time;
            }
        }
        return seconds > 0 && (logged || seconds >= SHORTEST_WRITTEN_SECONDS) ? points : List.of();
    }

    public static List<Baseline.Message> messages(List<SourceEvidence> sources) {
        Set<Long> known = new HashSet<>();
        return sources.stream()
                .flatMap(seen -> seen.messages.stream())
                .filter(message -> known.add(message.template()))
                .limit(SourceEvidence.MOST_MESSAGES)
                .toList();
    }

    public static Comparison compare(
            Baseline baseline, @Nullable Progress progress, List<Baseline.Message> messages, boolean over) {
        Progress old = baseline.progress();
        Double slowdown = null;
        if (old != null
                && progress != null
                && old.perSecond() != null
                && progress.perSecond() != null
                && old.unit().equals(progress.unit())) {
            slowdown = old.perSecond() / progress.perSecond();
        }
        return new Comparison(
                baseline.name(),
                slowdown,
                progress == null ? null : progress.projectedSeconds(),
                onlyIn(messages, baseline.messages(), true, false),
                onlyIn(baseline.messages(), messages, over, progress != null),
                old);
    }

    /**
     * If the others are not all known, only what comes before the last shared message, or before work that they
     * have begun too, can be called absent.
     */
    private static List<String> onlyIn(
            List<Baseline.Message> messages, List<Baseline.Message> others, boolean othersEnded, boolean othersWork) {
        Set<Long> known = others.stream().map(Baseline.Message::template).collect(Collectors.toSet());
        int end = messages.size();
        while ((!othersEnded || others.size() >= SourceEvidence.MOST_MESSAGES)
                && end > 0
                && !(othersWork
                        && others.size() < SourceEvidence.MOST_MESSAGES
                        && messages.get(end - 1).beforeWork())
                && !known.contains(messages.get(end - 1).template())) {
            end--;
        }
        return messages.subList(0, end).stream()
                .filter(message -> !known.contains(message.template()))
                .limit(MOST_CHANGES)
                .map(Baseline.Message::text)
                .toList();
    }

    public static List<Finding> warnings(JobFacts facts, @Nullable Progress progress, @Nullable Comparison comparison) {
        if (progress == null || progress.points().size() < FEWEST_SAMPLES) {
            return List.of();
        }
        List<Finding> warnings = new ArrayList<>();
        Double projected = progress.projectedSeconds();
        String title = slowerThanBaseline(comparison).orElse(null);
        if (comparison != null && title != null) {
            String text = projected == null
                    ? "compared with " + comparison.baseline()
                    : "at this pace it takes " + Quantities.duration(projected);
            warnings.add(Finding.withoutLine(
                    CauseKind.SLOWDOWN,
                    "progress.slower",
                    Role.WARNING,
                    title,
                    text,
                    "Look at the messages that came and went: a lost GPU or fabric is the usual reason.",
                    "Its progress has a third of the pace of " + comparison.baseline() + ", or less."));
        }
        Long limit = facts.info().timeLimitSeconds();
        Double rate = progress.perSecond();
        if (facts.state() != JobState.ENDED && limit != null && limit > 0 && projected != null && rate != null) {
            // A run that restarted from a checkpoint has only the rest to do.
            double needs = projected - progress.points().get(0).done() / rate;
            double watched = progress.points().get(progress.points().size() - 1).seconds();
            if (needs > limit * TIME_LIMIT_MARGIN && watched >= Math.min(limit / 10.0, 600)) {
                warnings.add(Finding.withoutLine(
                        CauseKind.TIME_LIMIT,
                        "progress.time-limit",
                        Role.WARNING,
                        "It will miss its time limit at this pace",
                        "it needs about " + Quantities.duration(needs) + " and has " + Quantities.duration(limit),
                        "Ask for more time, or make sure that it writes a checkpoint before the limit.",
                        "Its pace so far was measured for a tenth of its time limit, or for ten minutes."));
            }
        }
        return warnings;
    }

    /** In words, if the difference is large enough to doubt the run. */
    public static Optional<String> slowerThanBaseline(@Nullable Comparison comparison) {
        return Optional.ofNullable(comparison)
                .map(Comparison::slowdown)
                .filter(ratio -> ratio >= MUCH_SLOWER)
                .map(ratio -> "It runs about " + Quantities.rounded(ratio) + " times slower than its baseline");
    }

    /** A job that ended well, although its main count did not get to its total. */
    public static Finding brokenOff(SourceEvidence source, Series.Sample last) {
        String count =
                (long) last.done() + " of " + requireNonNull(last.total()).longValue();
        String text = source.tail.lines().stream()
                .filter(line -> line.position() == last.position())
                .map(WindowLine::text)
                .findFirst()
                .orElse(count);
        return new Finding(
                CauseKind.APPLICATION,
                "progress.stopped-short",
                Role.WARNING,
                "It stopped at " + count,
                source.source,
                last.line(),
                text,
                1,
                1,
                List.of(),
                "",
                "Check that the program meant to stop here. A script's status is that of its last command, and hides a program that died.",
                "",
                null,
                false,
                null,
                "The count of line " + last.line()
                        + " is well short of its total, and the program printed nothing after it.");
    }
}
