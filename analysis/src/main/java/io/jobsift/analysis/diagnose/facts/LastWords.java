package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Hits that are made from a source's tail, where no rule and no score reported a line. */
public final class LastWords {
    private static final Rule DOUBT = Rule.of(
                    "general.guess-last-words",
                    Role.WARNING,
                    CauseKind.APPLICATION,
                    Specificity.LOW,
                    "The program's last words read like a complaint",
                    "No rule knows this message, so it is a guess. Check that the program wrote its results.")
            .asGuess();
    private static final Rule LAST_LINE = Rule.of(
                    "general.guess-last-line",
                    Role.CAUSE,
                    CauseKind.APPLICATION,
                    Specificity.LOW,
                    "The job failed after this line",
                    "No known message says why it failed. Read the lines before this one, and the program's own log files.")
            .asGuess();

    private LastWords() {}

    /** A line with a word of failure, after which the program printed next to nothing and did not say that it was done. */
    static Optional<JobHit> doubted(SourceEvidence source, int order) {
        return doubt(source, 1).map(line -> hit(DOUBT, source, order, line));
    }

    /** The likeliest line of a job that failed without a known message: a doubtful one, else the last on stderr. */
    public static Optional<JobHit> likeliest(List<SourceEvidence> output) {
        List<SourceEvidence> errorsFirst = output.stream()
                .sorted(Comparator.comparing(OutputStreamKind::of))
                .toList();
        return first(errorsFirst, output, source -> doubt(source, LINES.near()))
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

    /** The first of the doubtful lines at the end that at most so many other lines follow. */
    private static Optional<WindowLine> doubt(SourceEvidence source, int mostAfter) {
        List<WindowLine> tail = source.tail.lines();
        WindowLine doubt = null;
        int after = 0;
        for (int i = tail.size() - 1; i >= 0 && after <= mostAfter; i--) {
            LineKind kind = tail.get(i).kind();
            if (kind == LineKind.CLOSING || kind == LineKind.WORK) {
                break;
            }
            doubt = kind == LineKind.DOUBT ? tail.get(i) : doubt;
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
