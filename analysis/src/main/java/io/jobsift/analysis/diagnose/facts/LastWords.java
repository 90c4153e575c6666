package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private static final Pattern WARNING_LABEL = Pattern.compile("(?i)(?:\\S++ )?\\W*+warning\\W++");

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
        boolean brief = ofJob.work() == 0 && ofJob.content() <= LINES.wentOn();

        int least = brief ? Grades.DOUBT : Grades.DOUBT + 1;
        return doubt(source, 1, least, ofJob.content() - source.counts().content() <= LINES.lastWords())
                .or(() -> brief ? lastWarning(source) : Optional.empty())
                .flatMap(line -> asDoubt(rules, source, order, line));
    }

    /** The first of the warnings at the end that no rule knows, and that without its label says that something failed. */
    private static Optional<WindowLine> lastWarning(SourceEvidence source) {
        long lastOfProgram =
                last(source, LineKind::showsLife).map(WindowLine::position).orElse(0L);
        return source.tail.lines().stream()
                .filter(line -> line.position() > lastOfProgram && line.kind() == LineKind.REMARK)
                .filter(line -> source.hits.stream()
                        .noneMatch(
                                hit -> hit.first.position() <= line.position() && line.position() <= hit.lastPosition))
                .filter(line -> complainsWithoutLabel(line.text()))
                .findFirst();
    }

    private static boolean complainsWithoutLabel(String message) {
        Matcher label = WARNING_LABEL.matcher(message);
        Lexicon.Wording rest =
                label.lookingAt() ? Lexicon.ofMessage(message.substring(label.end())) : Lexicon.Wording.NONE;
        return rest.failure() >= Grades.COMPLAINT && (rest.labelled() || rest.namesFile());
    }

    /** The message right before a hit, if it has the faintest word of failure. */
    public static Optional<JobHit> doubtBefore(RuleSet rules, JobHit hit) {
        return Stream.concat(hit.hit().context.stream(), hit.source().tail.lines().stream())
                .filter(line -> line.position() < hit.position())
                .max(Comparator.comparingLong(WindowLine::position))
                .filter(line -> hit.position() - line.position() <= LINES.lastWords()
                        && (line.kind() == LineKind.DOUBT || line.kind() == LineKind.CONTENT)
                        && Lexicon.ofMessage(line.text()).failure() > 0)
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
        return first(errorsFirst, output, source -> doubt(source, LINES.near(), Grades.DOUBT, true))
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
        return source.tail.lines().stream()
                .filter(line -> kinds.test(line.kind()))
                .reduce((_earlier, later) -> later);
    }

    /** The first of the lines at the end that have such a failure score, and that at most so many others follow. */
    private static Optional<WindowLine> doubt(SourceEvidence source, int mostAfter, int least, boolean endsTheJob) {
        List<WindowLine> tail = Tail.of(source);
        WindowLine doubt = null;
        int after = 0;
        int needed = least;
        for (int i = tail.size() - 1; i >= 0 && after <= mostAfter; i--) {
            WindowLine line = tail.get(i);
            LineKind kind = line.kind();
            if (kind == LineKind.WORK) {
                break;
            }
            // Closing words may be a wrapper's, so they outweigh only a slight doubt in a program that had more to say,
            // and none in the last line before.
            needed = kind == LineKind.CLOSING && source.counts().content() > LINES.lastWords()
                    ? Grades.DOUBT + 1
                    : needed;
            if (kind == LineKind.DOUBT
                    && source.position() - line.position() <= LINES.summary()
                    && Lexicon.ofMessage(line.text()).failure() >= (after == 0 && endsTheJob ? Grades.DOUBT : needed)) {
                doubt = line;
            }
            after += kind.showsLife() ? 1 : 0;
        }
        return Optional.ofNullable(doubt);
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
