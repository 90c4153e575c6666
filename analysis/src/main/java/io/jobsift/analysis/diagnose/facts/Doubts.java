package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.PythonWarnings;
import io.jobsift.analysis.detect.Refusals;
import io.jobsift.analysis.detect.StopReasons;
import io.jobsift.analysis.detect.TemplateProfile;
import io.jobsift.analysis.detect.Wording;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.rules.Level;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.schemas.Role;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Finds the lines at a source's end that may say why its program stopped, though they report no outright error. */
final class Doubts {
    private static final Pattern REST_OF_SENTENCE = Pattern.compile("[a-z]++[ ,][^:]*\\.");

    private final SourceEvidence source;
    private final List<WindowLine> tail;

    Doubts(SourceEvidence source) {
        this.source = source;
        tail = Tail.of(source);
    }

    /**
     * The first line that surely is a reason for stopping, with at most so many after it. They may be detail, advice, or
     * rows and closing words that were waiting in the buffer of standard output, but no count of progress.
     */
    Optional<WindowLine> explained(int mostAfter) {
        return firstAtEnd(mostAfter, at -> isDoubt(at, Grades.DOUBT) && isSure(tail.get(at)));
    }

    private Optional<WindowLine> firstAtEnd(int mostAfter, IntPredicate doubted) {
        WindowLine doubt = null;
        long after = 0;
        for (int i = tail.size() - 1; i >= 0 && after <= mostAfter; i--) {
            WindowLine line = tail.get(i);
            if (line.kind() == LineKind.WORK && source.counts().progress() > 0) {
                break;
            }
            if (doubted.test(i)) {
                doubt = line;
            }
            after += line.kind().showsLife() ? line.times() : 0;
        }
        return Optional.ofNullable(doubt);
    }

    /** The first line that a program signed and that is at all like a reason, if at most so many lines follow. */
    Optional<WindowLine> signed(int mostAfter) {
        return firstAtEnd(mostAfter, at -> {
            WindowLine line = tail.get(at);
            return (line.kind() == LineKind.CONTENT || line.kind() == LineKind.DOUBT)
                    && Refusals.isFaintOne(line.text())
                    && isUnclaimed(at);
        });
    }

    /** The last thing that the program said, if it is at all like a reason. Results seldom are. */
    Optional<WindowLine> faintAtLast() {
        return Tail.last(tail, LineKind::showsLife)
                .filter(line -> line.kind() == LineKind.CONTENT && isUnclaimed(tail.indexOf(line)))
                .filter(line -> !Lexicon.ofMessage(line.text()).softened()
                        && StopReasons.score(line.text()) >= Grades.FAINTLY_A_REASON);
    }

    /** The learnt weights are sure of it, or they and the lexicon agree. */
    private static boolean isSure(WindowLine line) {
        double score = StopReasons.score(line.text());
        return score >= Grades.SURELY_A_REASON
                || (line.kind() == LineKind.DOUBT && StopReasons.isDoubt(score, Lexicon.ofMessage(line.text())));
    }

    /** The first of the lines at the end that have such a failure score, and that at most so many others follow. */
    Optional<WindowLine> first(int mostAfter, int least, boolean endsTheJob) {
        WindowLine doubt = null;
        int after = 0;
        int needed = least;
        for (int i = tail.size() - 1; i >= 0 && after <= mostAfter; i--) {
            WindowLine line = tail.get(i);
            if (line.kind() == LineKind.WORK) {
                break;
            }
            // Closing words may be a wrapper's, so they outweigh only a slight doubt in a program that had more to say,
            // and none in the last line before.
            if (line.kind() == LineKind.CLOSING && source.counts().content() > LINES.lastWords()) {
                needed = Grades.DOUBT + 1;
            }
            if (isDoubt(i, after == 0 && endsTheJob ? Grades.DOUBT : needed)) {
                doubt = line;
            }
            after += line.kind().showsLife() ? 1 : 0;
        }
        return Optional.ofNullable(doubt);
    }

    private boolean isDoubt(int at, int least) {
        return scores(tail.get(at), least) && !continuesWarning(at);
    }

    /** No rule took it, and it is no part of a warning. */
    private boolean isUnclaimed(int at) {
        return !isKnown(tail.get(at)) && !continuesWarning(at);
    }

    /** A warning's text may begin below its label, or its sentence may end on the next line in mild words. */
    private boolean continuesWarning(int at) {
        String above = at == 0 ? "" : tail.get(at - 1).text();
        boolean open = above.endsWith(":")
                || (TemplateProfile.mayWrap(above)
                        && REST_OF_SENTENCE.matcher(tail.get(at).text()).matches()
                        && Lexicon.ofMessage(tail.get(at).text()).failure() <= Grades.DOUBT);
        return open
                && (PythonWarnings.isFirst(above) || Lexicon.ofMessage(above).level() == Level.WARNING);
    }

    /** An ordinary line is a slight doubt if it reads like a reason for stopping, and no word of it speaks against that. */
    private boolean scores(WindowLine line, int least) {
        if (line.kind() == LineKind.DOUBT) {
            return Lexicon.ofMessage(line.text()).failure() >= least;
        }
        if (least > Grades.DOUBT || !line.kind().isOfProgram() || line.kind() == LineKind.COMMAND) {
            return false;
        }
        double score = StopReasons.score(line.text());
        return (line.kind() == LineKind.CONTENT || score >= Grades.SURELY_A_REASON)
                && !isKnown(line)
                && StopReasons.isDoubt(score, Lexicon.ofMessage(line.text()));
    }

    /** Where a program is known to give up next, the faintest word of failure is enough, and so are even odds. */
    static boolean isFaint(WindowLine line) {
        return (line.kind() == LineKind.DOUBT || line.kind() == LineKind.CONTENT)
                && (Lexicon.ofMessage(line.text()).failure() > 0 || StopReasons.score(line.text()) >= 0);
    }

    /**
     * The first of the warnings at the end that no rule knows, and that without its label says that something failed. No
     * program stops by a Python warning.
     */
    Optional<WindowLine> warning(RuleSet rules) {
        long lastOfProgram =
                Tail.last(tail, LineKind::showsLife).map(WindowLine::position).orElse(0L);
        return tail.stream()
                .filter(line -> line.position() > lastOfProgram && line.kind() == LineKind.REMARK)
                .filter(line ->
                        !isKnown(line) && !PythonWarnings.isFirst(line.text()) && complainsWithoutLabel(line.text()))
                .filter(line -> source.hits.stream()
                        .noneMatch(hit -> hit.role == Role.NOISE && rules.matches(hit.rule, line.text())))
                .findFirst();
    }

    /** Whether a rule took the line or its like. A hit keeps the places of its first and last lines alone. */
    private boolean isKnown(WindowLine line) {
        return tail.stream()
                .filter(like -> like.template() == line.template())
                .anyMatch(like -> source.hits.stream()
                        .anyMatch(
                                hit -> hit.first.position() == like.position() || hit.lastPosition == like.position()));
    }

    private static boolean complainsWithoutLabel(String message) {
        Wording rest = Lexicon.ofWarning(message);
        return rest.failure() >= Grades.COMPLAINT && (rest.labelled() || rest.namesFile());
    }
}
