package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.evidence.Closing;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.analysis.evidence.LineCounts;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.DateLines;
import io.jobsift.analysis.text.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Weighs the lines of one source that say that something is over, by what came before and after them. */
final class ClosingWords {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern NUMBERED_ROUND = Pattern.compile(
            "(?i)\\b(?:step|iter|iteration|epoch|episode|update|batch|generation|frame|sample)(?:e?s)?[ :=#]++\\d");

    private static final Pattern START = Pattern.compile("(?i)\\b(?:start|begin)");

    private final SourceEvidence source;
    private final Loops loops;

    /** The source's newest count with a total has reached it. */
    private final boolean complete;

    ClosingWords(SourceEvidence source, Loops loops, boolean complete) {
        this.source = source;
        this.loops = loops;
        this.complete = complete;
    }

    /** A tool's own last words, which a rule knows. */
    Optional<EndSign> sign(JobHit finish) {
        LineCounts after = finish.after();
        long position = finish.hit().lastPosition;
        // A program that the script runs again and again is soon heard of once more.
        int reach = finish.hit().times > 1 ? LINES.afterRun() : LINES.summary();
        if (after.content() > reach
                || after.openings() > 0
                || workFollows(after)
                || leadsOn(finish.hit().counts, Grades.CLOSES_RUN, position)) {
            return Optional.empty();
        }
        return Optional.of(new EndSign(
                source, finish.hit().lastLine(), position, finish.at().text(), Grades.CLOSES_RUN, true, false));
    }

    /** Closing words alone are unsafe: they must be the last thing of substance, and unusual in this source. */
    Optional<EndSign> sign(Closing closing) {
        LineCounts after = source.counts().since(closing.counts());
        // A script that runs a program again and again repeats its last words too, but with no progress between.
        boolean ofLoop = closing.counts().progress() > 0 || after.content() > 0;
        boolean refrain =
                (ofLoop && recurs(closing)) || (closing.strength() < Grades.CLOSES_RUN && roundBeginsAfter(closing));
        boolean inPrologue = after.content() > LINES.lastWords()
                && after.content() > closing.counts().content();
        boolean bareHeading =
                closing.position() == source.position() && closing.text().endsWith(":");
        // A loop may print nothing but such words. So may the ranks of a run, but their words must then close it
        // and number no round.
        boolean wholeLoop = loops.times(closing.template()) > LINES.rounds() * closing.times()
                && ((closing.strength() < Grades.CLOSES_RUN && closing.times() == 1)
                        || NUMBERED_ROUND.matcher(closing.text()).find());
        if (refrain
                || wholeLoop
                || bareHeading
                || isTimeOfStart(closing)
                || Counters.isShortAt(source, closing.position())
                || inPrologue
                || isOfPrologue(closing)
                || after.openings() > 0
                || workFollows(after)
                || (closing.times() == 1 && loops.beginAgainAfter(closing.position()))
                || leadsOn(closing.counts(), closing.strength(), closing.position())) {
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
        return Optional.of(new EndSign(
                source, closing.line(), closing.position(), closing.text(), strength, !closing.ofEpilogue(), usual));
    }

    /**
     * Scripts print the date and a report before their program too, so that the report's lines count there. Its heading
     * then stands in the first half of the source.
     */
    private boolean isOfPrologue(Closing closing) {
        long after = source.position() - closing.position();
        if (!closing.ofEpilogue() || after <= LINES.afterPart()) {
            return false;
        }
        if (closing.strength() < Grades.CLOSES_RUN) {
            return closing.counts().work() == 0 && closing.position() <= LINES.wentOn();
        }
        return after > closing.position()
                && Lexicon.ofMessage(closing.text()).reports()
                && !Texts.hasAny(closing.text(), Ascii::digit);
    }

    /** Scripts print the date before their program too. A word of starting is then above it, or next to nothing is. */
    private boolean isTimeOfStart(Closing closing) {
        if (!DateLines.isOne(closing.text())) {
            return false;
        }
        List<WindowLine> tail = source.tail.lines();
        long dates = tail.stream()
                .filter(line -> DateLines.isOne(line.text()))
                .mapToLong(WindowLine::times)
                .sum();
        return (dates == 1 && closing.counts().content() <= LINES.lastWords())
                || tail.stream()
                        .anyMatch(line -> line.position() == closing.position() - 1
                                && START.matcher(line.text()).find());
    }

    private static boolean recurs(Closing closing) {
        return closing.times() > 2 && closing.position() / closing.times() < LINES.period();
    }

    /** The words that end every round come after it, and the program goes on from them. */
    private boolean roundBeginsAfter(Closing closing) {
        return source.closings.stream()
                .anyMatch(later -> later.position() > closing.position()
                        && recurs(later)
                        && source.counts().since(later.counts()).content() > 0);
    }

    /** Another round or step begins after it. Where a run has worked and then closed, its summary may repeat its settings. */
    private boolean leadsOn(LineCounts before, int strength, long position) {
        return (strength < Grades.CLOSES_RUN || before.work() == 0)
                && source.counts().since(before).content() > 1
                && (loops.goBackAfter(position) || loops.trailOffAfter(position));
    }

    /** A workflow reports a group of items with the word that it has used for each of them, and then goes on. */
    private boolean echoesRefrain(Closing closing) {
        String word = closingWord(closing);
        return source.closings.stream()
                        .filter(earlier -> earlier.position() < closing.position()
                                && earlier.strength() >= closing.strength()
                                && closingWord(earlier).equals(word))
                        .mapToLong(Closing::times)
                        .sum()
                > LINES.near();
    }

    /** The word that closes the most by itself, or else the first. */
    private static String closingWord(Closing closing) {
        return WORD.matcher(closing.text())
                .results()
                .map(MatchResult::group)
                .max(Comparator.comparingInt(word -> Lexicon.read(word).closing()))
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
        return after.progress() > (complete ? LINES.afterPart() : 1)
                || loops.fillMuchOf(after)
                || (loops.endsInWork() && (after.rows() > LINES.near() || (after.progress() > 0 && !complete)));
    }
}
