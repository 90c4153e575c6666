package io.jobsift.analysis.next;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.progress.Quantities;
import io.jobsift.analysis.template.Messages;
import io.jobsift.schemas.Action;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.NextStep;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.TaskEnd;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds to a finished report what to do about its cause, and what its array needs to know of it. */
public final class NextSteps {
    private static final int SOURCES_OF_AN_END = 2;
    private static final int MESSAGES_OF_AN_END = 10;
    private static final int LONGEST_MESSAGE = 80;
    private static final int MOST_HOSTS = 64;
    private static final long MIB = 1 << 20;
    private static final long GIB = 1 << 30;

    private final Report report;
    private final JobInfo info;
    private final Ending ending;
    private final Collection<Evidence> evidence;

    private NextSteps(Report report, Ending ending, Collection<Evidence> evidence) {
        this.report = report;
        this.info = report.info();
        this.ending = ending;
        this.evidence = evidence;
    }

    public static Report add(Report report, @Nullable Ending ending, Collection<Evidence> evidence) {
        return new NextSteps(report, requireNonNullElse(ending, Ending.UNKNOWN), evidence).completed();
    }

    private Report completed() {
        TaskEnd end = report.isFinal() && report.id().arrayTask().isPresent() ? taskEnd() : null;
        Finding cause = report.cause();
        if (cause == null) {
            return report.with(null, null, end);
        }
        SilentRanks silent = cause.kind() == CauseKind.HANG ? SilentRanks.in(report) : SilentRanks.NONE;
        List<String> silentHosts = silent.hosts().stream().limit(MOST_HOSTS).toList();
        List<String> blamed =
                silentHosts.isEmpty() ? HostAttribution.of(cause, info.hosts()).hosts() : silentHosts;
        Action action = Actions.of(cause, !blamed.isEmpty());
        List<String> exclude = action == Action.RETRY_ELSEWHERE ? blamed : List.of();
        Long needed = action == Action.MORE_TIME ? secondsNeeded() : null;
        String text = silence(silent.ranks(), silentHosts)
                + switch (action) {
                    case RETRY -> "Run it again.";
                    case RETRY_ELSEWHERE -> "Run it again with --exclude=" + String.join(",", exclude) + ".";
                    case MORE_MEMORY ->
                        cause.kind() == CauseKind.GPU_MEMORY
                                ? "Give it more GPU memory."
                                : "Give it more memory." + memory();
                    case MORE_TIME -> "Give it more time." + time(needed);
                    case FIX -> "Run again as it is, it would go the same way.";
                };
        return report.with(
                action,
                new NextStep(
                        text,
                        exclude,
                        silent.ranks(),
                        silentHosts,
                        ending.peakMemoryBytes(),
                        secondsUsed(),
                        needed,
                        context(cause)),
                end);
    }

    private static String silence(String ranks, List<String> hosts) {
        return ranks.isEmpty()
                ? ""
                : (ranks.chars().allMatch(Character::isDigit) ? "Rank " : "Ranks ") + ranks
                        + (hosts.isEmpty() ? "" : " on " + String.join(", ", hosts))
                        + " stayed silent while all others timed out. ";
    }

    private String memory() {
        Long used = ending.peakMemoryBytes();
        Long limit = info.memoryLimitBytes();
        if (used == null) {
            return limit == null ? "" : " It had " + size(limit) + ".";
        }
        // A scheduler samples, and so misses the burst that a job dies in.
        return " It used at least " + size(used) + (limit == null ? "." : " of the " + size(limit) + " that it had.");
    }

    private static String size(long bytes) {
        return bytes >= GIB ? Quantities.rounded((double) bytes / GIB) + " GiB" : bytes / MIB + " MiB";
    }

    private String time(@Nullable Long needed) {
        Long used = secondsUsed();
        Long limit = info.timeLimitSeconds();
        String had = limit == null ? "" : " Its limit was " + Quantities.duration((double) limit) + ".";
        String ran = used == null ? "" : " It ran for " + Quantities.duration((double) used) + ".";
        return had
                + ran
                + (needed == null
                        ? ""
                        : " At its pace the whole run takes about " + Quantities.duration((double) needed) + ".");
    }

    private @Nullable Long secondsUsed() {
        return info.started() == null || ending.time() == null || ending.time().isBefore(info.started())
                ? null
                : Duration.between(info.started(), ending.time()).toSeconds();
    }

    /** The time so far, which includes the start-up, and then the rest at the log's pace. */
    private @Nullable Long secondsNeeded() {
        Progress progress = report.progress();
        if (progress == null
                || progress.total() == null
                || progress.done() <= 0
                || progress.done() >= progress.total()) {
            return null;
        }
        Long used = secondsUsed();
        if (used == null) {
            return progress.projectedSeconds() == null ? null : Math.round(progress.projectedSeconds());
        }
        double perSecond = progress.perSecond() != null && progress.perSecond() > 0
                ? progress.perSecond()
                : progress.done() / Math.max(1, used);
        return Math.round(used + (progress.total() - progress.done()) / perSecond);
    }

    private List<NextStep.Line> context(Finding cause) {
        Long at = cause.line();
        return at == null
                ? List.of()
                : evidence.stream()
                        .filter(source -> source.source().equals(cause.source()))
                        .flatMap(source -> source.around(at).stream())
                        .map(line -> new NextStep.Line(line.line(), line.text()))
                        .collect(Collectors.toCollection(() -> new TreeSet<>(
                                Comparator.comparingLong(NextStep.Line::line).thenComparing(NextStep.Line::text))))
                        .stream()
                        .toList();
    }

    private TaskEnd taskEnd() {
        List<List<String>> ends = evidence.stream()
                .filter(source -> !source.seen().kernel)
                .sorted(Comparator.comparingLong(Evidence::lines).reversed().thenComparing(Evidence::source))
                .limit(SOURCES_OF_AN_END)
                .map(NextSteps::endOf)
                .toList();
        List<String> messages = IntStream.range(0, MESSAGES_OF_AN_END)
                .boxed()
                .flatMap(back -> ends.stream().filter(end -> back < end.size()).map(end -> end.get(back)))
                .distinct()
                .toList();
        Long seconds = secondsUsed();
        Progress progress = report.progress();
        if (seconds == null
                && progress != null
                && progress.perSecond() != null
                && !progress.points().isEmpty()) {
            seconds = Math.round(
                    progress.points().get(progress.points().size() - 1).seconds());
        }
        return new TaskEnd(messages, seconds);
    }

    /** Its messages from the last back to its last work. */
    private static List<String> endOf(Evidence source) {
        List<WindowLine> tail = source.tail();
        List<String> messages = new ArrayList<>();
        for (int i = tail.size() - 1; i >= 0; i--) {
            String template = Messages.template(tail.get(i).text());
            if (tail.get(i).kind() != LineKind.REMARK && !template.isBlank()) {
                int characters = Math.min(LONGEST_MESSAGE, template.codePointCount(0, template.length()));
                messages.add(template.substring(0, template.offsetByCodePoints(0, characters)));
            }
            if (tail.get(i).kind() == LineKind.WORK) {
                break;
            }
        }
        return messages;
    }
}
