package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.evidence.Closing;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.analysis.evidence.LineCounts;
import io.jobsift.analysis.evidence.Series;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How one source ends: in closing words, in a counter at its total, after a loop, or in mid-run. */
final class SourceEnd {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    final SourceEvidence source;
    final List<EndSign> signs = new ArrayList<>();
    private final List<WindowLine> tail;
    private final Loops loops;

    /** The newest count with a total, if it has reached that. */
    private final @Nullable Series fullCount;

    /** {@code finishes} are the hits of this source whose rules know a tool's last words. */
    SourceEnd(SourceEvidence source, List<JobHit> finishes) {
        this.source = source;
        tail = source.tail.lines();
        loops = new Loops(tail);
        fullCount = Counters.completed(source).orElse(null);
        for (JobHit finish : finishes) {
            LineCounts after = finish.after();
            // A program that the script runs again and again is soon heard of once more.
            int reach = finish.hit().times > 1 ? LINES.afterRun() : LINES.summary();
            if (after.content() <= reach && after.openings() <= 2 && !workFollows(after)) {
                signs.add(new EndSign(
                        source,
                        finish.hit().lastLine(),
                        finish.hit().lastPosition,
                        finish.at().text(),
                        Grades.CLOSES_RUN,
                        true,
                        false));
            }
        }
        source.closings.stream().map(this::sign).flatMap(Optional::stream).forEach(signs::add);
        countAtTotal().ifPresent(signs::add);
        if (signs.stream().noneMatch(sign -> sign.strength() >= Grades.CLOSES_PART && !sign.usual())) {
            loops.summary(source)
                    .or(loops::lastRound)
                    .map(last -> new EndSign(
                            source, last.line(), last.position(), last.text(), Grades.CLOSES_PART, false, false))
                    .ifPresent(signs::add);
        }
    }

    /** Closing words alone are unsafe: they must be the last thing of substance, and unusual in this source. */
    private Optional<EndSign> sign(Closing closing) {
        LineCounts after = source.counts().since(closing.counts());
        // A script that runs a program again and again repeats its last words too, but with no progress between.
        boolean ofLoop = closing.counts().progress() > 0 || after.content() > 0;
        boolean refrain = ofLoop && closing.times() > 2 && closing.position() / closing.times() < LINES.period();
        boolean inPrologue = after.content() > LINES.lastWords()
                && after.content() > closing.counts().content();
        boolean bareHeading =
                closing.position() == source.position() && closing.text().endsWith(":");
        if (refrain
                || bareHeading
                || Counters.isShortAt(source, closing.position())
                || inPrologue
                || after.openings() > 0
                || workFollows(after)
                || (closing.times() == 1 && loops.beginAgainAfter(closing.position()))) {
            return Optional.empty();
        }
        int strength = closing.strength();
        boolean newAndLast = strength >= Grades.CLOSES_PART && closing.times() == 1 && after.content() == 0;
        boolean usual = echoesRefrain(closing) || (!newAndLast && falseEndings(closing) > 1);
        if (strength >= Grades.CLOSES_RUN) {
            if (after.content() > (usual || closing.times() > 1 ? LINES.afterPart() : LINES.afterRun())) {
                return Optional.empty();
            }
        } else if (after.work() > 0 || after.content() > LINES.afterPart()) {
            return Optional.empty();
        } else if (!usual
                && (closing.counts().work() >= LINES.windingDown()
                        || closing.counts().content() >= LINES.summary())) {
            // A result that comes after all the work is that work's summary.
            strength = Math.max(strength, Grades.CLOSES_PART);
        }
        boolean byProgram = !Lexicon.ofMessage(closing.text()).epilogue();
        return Optional.of(
                new EndSign(source, closing.line(), closing.position(), closing.text(), strength, byProgram, usual));
    }

    /** A workflow reports a group of items with the word that it has used for each of them, and then goes on. */
    private boolean echoesRefrain(Closing closing) {
        String word = firstWord(closing);
        return source.closings.stream()
                        .filter(earlier -> earlier.position() < closing.position()
                                && earlier.strength() >= closing.strength()
                                && firstWord(earlier).equals(word))
                        .mapToLong(Closing::times)
                        .sum()
                > LINES.near();
    }

    private static String firstWord(Closing closing) {
        return WORD.matcher(closing.text())
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("");
    }

    /** How often the source had words as strong as these, and then went on. Those of its set-up count until it has worked. */
    private long falseEndings(Closing closing) {
        long others = source.closings.stream()
                .filter(earlier -> earlier.strength() >= closing.strength()
                        && ((earlier.strength() >= Grades.CLOSES_PART
                                        && closing.counts().progress() < LINES.rounds())
                                || earlier.counts().work() > 0))
                .filter(earlier -> closing.counts().since(earlier.counts()).content() > LINES.near())
                .mapToLong(Closing::times)
                .sum();
        return others + 2 * (closing.times() - 1);
    }

    /** A summary may hold a table, and a full bar may be drawn again. */
    private boolean workFollows(LineCounts after) {
        boolean endsInWork =
                loops.last().filter(line -> line.kind() == LineKind.WORK).isPresent();
        boolean complete = fullCount != null;
        return after.progress() > (complete ? LINES.afterPart() : 1)
                || loops.fillMuchOf(after)
                || (endsInWork && (after.rows() > LINES.near() || (after.progress() > 0 && !complete)));
    }

    /** The last count is complete, no outer one is short, and it counted work rather than the loading of input. */
    private Optional<EndSign> countAtTotal() {
        if (fullCount == null
                || Counters.stoppedShort(source).isPresent()
                || goesOnAfter(Counters.last(fullCount).position())) {
            return Optional.empty();
        }
        return tail.stream()
                .filter(this::completes)
                .filter(line -> !Lexicon.ofMessage(line.text()).opens() || loops.measuresAfter(line.position()))
                .findFirst()
                .map(line -> new EndSign(
                        source,
                        line.line(),
                        line.position(),
                        line.text(),
                        Grades.CLOSES_PART,
                        true,
                        Counters.isInner(source, fullCount)));
    }

    private boolean goesOnAfter(long position) {
        List<WindowLine> life = loops.after(position).stream()
                .filter(line -> line.kind().showsLife())
                .toList();
        return Counters.beganAfter(source, position)
                || life.size() > LINES.afterRun()
                || life.stream().anyMatch(line -> line.kind() == LineKind.OPENING || line.times() > LINES.summary());
    }

    /** The main count, if it ends well before its total and the program says nothing after it. */
    Optional<Series.Sample> brokenOff() {
        return Counters.stoppedShort(source)
                .filter(last -> loops.after(last.position()).stream()
                        .noneMatch(line -> line.kind() == LineKind.CONTENT || line.kind() == LineKind.CLOSING))
                .filter(last ->
                        signs.stream().noneMatch(sign -> sign.byProgram() && sign.position() >= last.position()));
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
