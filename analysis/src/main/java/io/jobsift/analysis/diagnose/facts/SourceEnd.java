package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.analysis.evidence.Series;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one source ends: in closing words, in a counter at its total, after a loop, or in mid-run. */
final class SourceEnd {
    private static final Pattern HEADING =
            Pattern.compile("(?i)\\W*+(?:epoch|run|fold|round|trial)\\W++\\d++ ?/ ?\\d++\\W*+");
    private static final Pattern ANNOUNCED_STEP = Pattern.compile("\\W*+\\d++/\\d++\\W++\\p{L}+ing .*\\.\\.\\.");

    final SourceEvidence source;
    final List<EndSign> signs = new ArrayList<>();
    private final List<WindowLine> tail;
    private final Loops loops;

    /** The newest count with a total, if it has reached that. */
    private final @Nullable Series fullCount;

    /** {@code finishes} are the hits of this source whose rules know a tool's last words. */
    SourceEnd(SourceEvidence source, List<JobHit> finishes) {
        this.source = source;
        tail = Tail.of(source);
        loops = new Loops(source, tail);
        fullCount = Counters.completed(source).orElse(null);
        ClosingWords words = new ClosingWords(source, loops, fullCount != null);
        finishes.stream().map(words::sign).flatMap(Optional::stream).forEach(signs::add);
        source.closings.stream().map(words::sign).flatMap(Optional::stream).forEach(signs::add);
        countAtTotal().ifPresent(signs::add);
        if (signs.stream().noneMatch(sign -> sign.strength() >= Grades.CLOSES_PART && !sign.usual())) {
            loops.summary()
                    .or(loops::lastRound)
                    .map(last -> new EndSign(
                            source, last.line(), last.position(), last.text(), Grades.CLOSES_PART, false, false))
                    .ifPresent(signs::add);
        }
    }

    /** The last count is complete, no outer one is short, and it counted work rather than the loading of input. */
    private Optional<EndSign> countAtTotal() {
        if (fullCount == null
                || Counters.stoppedShort(source).isPresent()
                || goesOnAfter(Counters.last(fullCount).position())) {
            return Optional.empty();
        }
        // What was printed right after a bar has the bar's position, and comes second.
        return tail.stream()
                .filter(this::completes)
                .findFirst()
                .filter(line -> !isInLastRound(line, fullCount) && !ProgressPattern.isBarOfEarlyRound(line.text()))
                .filter(line -> !prepares(line) || loops.measuresAfter(line.position()))
                .map(line -> new EndSign(
                        source,
                        line.line(),
                        line.position(),
                        line.text(),
                        Grades.CLOSES_PART,
                        true,
                        Counters.isInner(source, fullCount)));
    }

    private static boolean prepares(WindowLine line) {
        return Lexicon.ofMessage(line.text()).opens()
                || ProgressPattern.isTransfer(line.text())
                || ANNOUNCED_STEP.matcher(line.text()).matches();
    }

    /** The line that completes the count is an early one of its round, or the round's heading, and little follows it. */
    private boolean isInLastRound(WindowLine line, Series count) {
        long since = source.position() - line.position();
        return HEADING.matcher(line.text()).matches()
                ? 2 * since < Counters.linesPerRound(count) - 1
                : Counters.isShortWithin(line.text())
                        && loops.last().filter(line::equals).isPresent();
    }

    private boolean goesOnAfter(long position) {
        List<WindowLine> life = loops.after(position).stream()
                .filter(line -> line.kind().showsLife())
                .toList();
        return Counters.beganAfter(source, position)
                || (!life.isEmpty() && loops.endsInWork())
                || loops.trailOffAfter(position)
                || loops.goesRoundAfter(position)
                || life.size() > LINES.afterRun()
                || life.stream().anyMatch(line -> line.kind() == LineKind.OPENING || line.times() > LINES.summary());
    }

    /** The main count or the last, if it ends well before its total and the program says nothing new after it. */
    Optional<Series.Sample> brokenOff() {
        return Stream.of(Counters.stoppedShort(source), Counters.leftOpen(source))
                .flatMap(Optional::stream)
                .filter(last -> !isLeftOnPurpose(last.position()))
                .findFirst();
    }

    /** The program goes on from the count, or reports an end. Weak closing words that each round has are none. */
    private boolean isLeftOnPurpose(long count) {
        return loops.newAfter(count).stream().anyMatch(SourceEnd::tellsOutcome)
                || signs.stream()
                        .filter(EndSign::byProgram)
                        .anyMatch(sign -> sign.position() == count
                                || (sign.position() > count && sign.strength() >= Grades.CLOSES_RUN));
    }

    /** It is more than the start of further work, or that work's progress. */
    private static boolean tellsOutcome(WindowLine line) {
        return line.kind() == LineKind.WORK
                ? line.times() == 1 && Lexicon.ofMessage(line.text()).closing() >= Grades.HINTS_AT_END
                : line.kind() != LineKind.OPENING;
    }

    /** Its main count is short of its total, or its last line is work or announces some and nothing closes it. */
    boolean inMidRun() {
        return Counters.stoppedShort(source).isPresent()
                || Counters.justBegun(source)
                || (signs.isEmpty()
                        && loops.last()
                                .filter(line -> line.kind() == LineKind.WORK || line.kind() == LineKind.OPENING)
                                .filter(line -> !completes(line))
                                .isPresent());
    }

    private boolean completes(WindowLine line) {
        return fullCount != null && Counters.last(fullCount).position() == line.position();
    }

    /** Nothing closes it, and its last line is one that comes round again and again. */
    boolean inLoop() {
        return signs.isEmpty() && loops.goesRound();
    }
}
