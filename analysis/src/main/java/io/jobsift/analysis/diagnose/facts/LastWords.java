package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.evidence.LineCounts;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.analysis.template.Messages;
import io.jobsift.analysis.template.Shape;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Hits that are made from a source's tail, where no rule and no score reported a line. */
public final class LastWords {
    private static final Rule LAST_LINE = Rule.of(
                    "general.guess-last-line",
                    Role.CAUSE,
                    CauseKind.APPLICATION,
                    Specificity.LOW,
                    "The job failed after this line",
                    "No known message says why it failed. Read the lines before this one, and the program's own log files.")
            .asGuess();

    private static final Rule NO_END = Rule.of(
            "progress.no-end",
            Role.WARNING,
            CauseKind.APPLICATION,
            Specificity.LOW,
            "A program began, and never reported its end",
            "Check that its output is whole. A script's status is that of its last command, and hides a program that died.");

    private static final Rule CUT_TRACEBACK = Rule.of(
            "general.traceback-cut",
            Role.CONSEQUENCE,
            CauseKind.APPLICATION,
            Specificity.LOW,
            "The output ends inside a Python traceback",
            "The process ended before it could name the exception. The last frames show where it was.");

    private static final Set<LineKind> LEAVE_TRACEBACK_OPEN =
            EnumSet.of(LineKind.CONTENT, LineKind.DOUBT, LineKind.DETAIL, LineKind.EPILOGUE);

    private LastWords() {}

    /** A traceback that the source ends in, unless Python said that it goes on from it. */
    public static Optional<JobHit> cutTraceback(SourceEvidence source, int order) {
        List<WindowLine> tail = source.tail.lines();
        long after = 0;
        for (int i = tail.size() - 1; i >= 0 && after <= LINES.lastWords(); i--) {
            WindowLine line = tail.get(i);
            if (line.text().startsWith("Traceback (most recent call last)")) {
                boolean outlived = i > 0
                        && Shape.of(Messages.template(tail.get(i - 1).text()), false)
                                .goesOn();
                return outlived ? Optional.empty() : Optional.of(hit(CUT_TRACEBACK, source, order, line));
            }
            if (!LEAVE_TRACEBACK_OPEN.contains(line.kind())) {
                break;
            }
            after += line.kind().showsLife() ? line.times() : 0;
        }
        return Optional.empty();
    }

    /** The warning that a program never printed its last words, at the line where it began. */
    public static JobHit missingAfter(JobHit start) {
        long line = start.hit().lastLine();
        Occurrence at =
                new Occurrence(line, start.hit().lastPosition, 0, start.at().text(), Map.of(), Tone.PLAIN, null, null);
        return JobHit.made(NO_END, start.source(), start.order(), at)
                .as(
                        Role.WARNING,
                        "The program of line " + line + " reports its end whenever it gets there, and it did not.");
    }

    /**
     * A line with a word of failure, after which the program printed next to nothing. The less the whole job printed, the
     * fainter the word may be: a program that prints a few lines and no result has most likely said why it stopped.
     */
    public static Optional<JobHit> doubted(RuleSet rules, SourceEvidence source, int order, LineCounts ofJob) {
        boolean small = ofJob.content() <= LINES.wentOn();
        boolean brief = small && ofJob.work() == 0;
        Doubts doubts = new Doubts(source);
        int least = brief ? Grades.DOUBT : Grades.DOUBT + 1;
        return doubts.first(1, least, ofJob.content() - source.counts().content() <= LINES.lastWords())
                .or(() -> doubts.explained(small ? LINES.near() : 1))
                .or(() -> small ? doubts.signed(LINES.near()) : Optional.empty())
                .or(() -> brief ? doubts.warning(rules).or(doubts::faintAtLast) : Optional.empty())
                .flatMap(line -> asDoubt(rules, source, order, line));
    }

    /** The message right before a hit, if it is even faintly like a reason. */
    public static Optional<JobHit> doubtBefore(RuleSet rules, JobHit hit) {
        return Stream.concat(hit.hit().context.stream(), hit.source().tail.lines().stream())
                .filter(line -> line.position() < hit.position())
                .max(Comparator.comparingLong(WindowLine::position))
                .filter(line -> hit.position() - line.position() <= LINES.lastWords() && Doubts.isFaint(line))
                .flatMap(line -> asDoubt(rules, hit.source(), hit.order(), line));
    }

    private static Optional<JobHit> asDoubt(RuleSet rules, SourceEvidence source, int order, WindowLine line) {
        return Optional.ofNullable(rules.rule(Detector.DOUBT)).map(rule -> hit(rule, source, order, line));
    }

    /** The likeliest line of a job that failed without a known message: a doubtful one, else the last on stderr. */
    public static Optional<JobHit> likeliest(List<SourceEvidence> output) {
        List<SourceEvidence> errorsFirst = output.stream()
                .sorted(Comparator.comparing(OutputStreamKind::of))
                .toList();
        return first(errorsFirst, output, source -> new Doubts(source).first(LINES.near(), Grades.DOUBT, true))
                .or(() -> first(
                        errorsFirst,
                        output,
                        source -> last(source, kind -> kind.showsLife() || kind == LineKind.DOUBT)))
                .or(() -> first(errorsFirst, output, source -> last(source, kind -> kind != LineKind.FINDING)));
    }

    private static Optional<JobHit> first(
            List<SourceEvidence> sources,
            List<SourceEvidence> output,
            Function<SourceEvidence, Optional<WindowLine>> pick) {
        return sources.stream()
                .flatMap(source ->
                        pick.apply(source).map(line -> hit(LAST_LINE, source, output.indexOf(source), line)).stream())
                .findFirst();
    }

    private static Optional<WindowLine> last(SourceEvidence source, Predicate<LineKind> kinds) {
        return Tail.last(source.tail.lines(), kinds);
    }

    private static JobHit hit(Rule rule, SourceEvidence source, int order, WindowLine line) {
        return JobHit.made(
                rule,
                source,
                order,
                new Occurrence(
                        line.line(), line.position(), source.ordinary, line.text(), Map.of(), Tone.PLAIN, null, null));
    }

    public static boolean isLastLine(JobHit hit) {
        return hit.rule().equals(LAST_LINE);
    }
}
