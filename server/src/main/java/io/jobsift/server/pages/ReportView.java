package io.jobsift.server.pages;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Check;
import io.jobsift.schemas.Comparison;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Overrule;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.read.FoldedLine;
import io.jobsift.search.read.Quote;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the pages work out from a report. */
record ReportView(Report report) {
    /** Times are known only to the chunk, so lines decide within one. What no line shows, such as the end, comes last. */
    private static final Comparator<Finding> AS_PRINTED = Comparator.comparing(
                    Finding::time, Comparator.nullsLast(Comparator.<Instant>naturalOrder()))
            .thenComparing(Finding::source, Comparator.nullsLast(Comparator.<String>naturalOrder()))
            .thenComparing(Finding::line, Comparator.nullsLast(Comparator.<Long>naturalOrder()));

    /** The data of the progress chart. */
    record Chart(String unit, List<Progress.Point> job, List<Progress.Point> baseline) {}

    Optional<Instant> started() {
        return Optional.ofNullable(report.info().started())
                .or(() -> Optional.ofNullable(report.timing()).map(Timing::seen));
    }

    /** Empty unless the scheduler or the shipper said when the job started. */
    String runTime(Instant now) {
        Timing timing = report.timing();
        Instant started = report.info().started();
        if (timing == null || started == null) {
            return "";
        }
        Instant end = report.state() == JobState.RUNNING ? now : requireNonNullElse(timing.ended(), timing.updated());
        return Figures.span((double) Duration.between(started, end).toSeconds());
    }

    String ending() {
        List<String> parts = new ArrayList<>();
        if (report.schedulerState() != null) {
            parts.add(report.schedulerState());
        }
        if (report.signal() != null) {
            parts.add("signal " + report.signal());
        }
        if (report.exitCode() != null) {
            parts.add("exit status " + report.exitCode());
        }
        return String.join(", ", parts);
    }

    List<Finding> timeline() {
        return report.findings().stream().sorted(AS_PRINTED).toList();
    }

    /** How many ranks the strips of the timeline stand for: the job's size, or as many as were heard from. */
    long ranks(List<FoldedLine> log) {
        long heard = Stream.concat(
                        report.findings().stream().map(finding -> Ranks.parse(finding.ranks())),
                        log.stream().map(line -> Ranks.of(line.ranks())))
                .mapToLong(Ranks::extent)
                .max()
                .orElse(0);
        return Math.max(heard, requireNonNullElse(report.info().size(), 0));
    }

    /** An event has its rule's role, which the report may have changed in the light of how the job ended. */
    @Nullable
    Role roleOf(Event event) {
        return report.findings().stream()
                .filter(finding -> finding.rule().equals(event.rule()))
                .map(Finding::role)
                .findFirst()
                .orElse(event.role());
    }

    /** What to do now, for every verdict. */
    String nextStep() {
        Finding cause = report.cause();
        if (cause != null && !cause.advice().isBlank()) {
            return cause.advice();
        }
        if (report.computedVerdict() == Verdict.VALID) {
            return report.checks().stream().allMatch(check -> check.status() == Check.Status.PASS)
                    ? "Nothing in the log speaks against the result."
                    : "It ran properly, but not all of its own checks passed. Read them below before you use the result.";
        }
        return switch (report.state()) {
            case RUNNING -> "Wait for its end. This page follows the job by itself.";
            case LOST -> "Its shipper fell silent. Check that the node is up and that the shipper still runs.";
            case ENDED -> "Read the end of the log before you use the result.";
        };
    }

    /** JSON, or empty if there are too few samples for a line. */
    Optional<String> chart() {
        Progress progress = report.progress();
        if (progress == null || progress.points().stream().noneMatch(point -> point.seconds() > 0)) {
            return Optional.empty();
        }
        List<Progress.Point> baseline = Optional.ofNullable(report.comparison())
                .map(Comparison::baselineProgress)
                .filter(earlier -> earlier.unit().equals(progress.unit()))
                .map(Progress::points)
                .orElse(List.of());
        return Optional.of(Json.text(new Chart(progress.unit(), progress.points(), baseline)));
    }

    /** A node's kernel log belongs to no job, so its raw lines are not stored with one. */
    static boolean hasRawLine(Finding finding) {
        return finding.line() != null && finding.source() != null && !finding.fromKernel();
    }

    /** Of a finding that has a raw line. */
    static Quote quote(Finding finding) {
        return Quote.of(
                requireNonNull(finding.source()), requireNonNull(finding.line()), finding.text(), finding.hosts());
    }

    /** The sentence beside the verdict. The report's summary explains the computed one, which a person may have replaced. */
    String headline() {
        Overrule overrule = report.overrule();
        return overrule == null ? report.summary() : "Overruled by " + overrule.by() + ": " + overrule.reason();
    }

    boolean failedACheck() {
        return report.checks().stream().anyMatch(check -> check.status() == Check.Status.FAIL);
    }

    /** Only an overrule, late output or a new attempt changes it now. Events may come a little after a final report. */
    boolean settled(Instant now) {
        Timing timing = report.timing();
        return report.isFinal() && timing != null && timing.updated().isBefore(now.minus(Duration.ofMinutes(1)));
    }

    /** When a running job gets to its last step, at its pace so far. */
    Optional<Instant> expectedEnd() {
        Progress progress = report.progress();
        Timing timing = report.timing();
        if (report.state() != JobState.RUNNING
                || timing == null
                || progress == null
                || progress.total() == null
                || progress.perSecond() == null) {
            return Optional.empty();
        }
        double seconds = Math.min((progress.total() - progress.done()) / progress.perSecond(), Integer.MAX_VALUE);
        return Optional.of(
                requireNonNullElse(timing.lastOutput(), timing.updated()).plusSeconds((long) seconds));
    }

    /** A site's rules may give any text as their reference. */
    static boolean isLink(String reference) {
        return reference.startsWith("https://") || reference.startsWith("http://");
    }
}
