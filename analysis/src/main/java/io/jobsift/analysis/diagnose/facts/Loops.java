package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.evidence.LineCounts;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.template.Messages;
import io.jobsift.analysis.text.Texts;
import io.jobsift.schemas.Baseline;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the repeats in a source's tail say: whether the program is still in a loop, or has left it. */
final class Loops {
    private static final Pattern OPEN_END = Pattern.compile("\\p{L} ?(?::|\\.\\.\\.)\\s*$");
    private static final Pattern SIGN = Pattern.compile("[-+](?=#)");

    private final SourceEvidence source;
    private final List<WindowLine> tail;
    private final List<WindowLine> program;

    Loops(SourceEvidence source, List<WindowLine> tail) {
        this.source = source;
        this.tail = tail;
        program = tail.stream().filter(line -> line.kind().isOfProgram()).toList();
    }

    /** The program's own last line. */
    Optional<WindowLine> last() {
        return program.stream().reduce((_earlier, later) -> later);
    }

    List<WindowLine> after(long position) {
        return tail.stream().filter(line -> line.position() > position).toList();
    }

    /** Whether closing words or the last line give a measured value after a position. */
    boolean measuresAfter(long position) {
        return Stream.concat(program.stream().filter(line -> line.kind() == LineKind.CLOSING), last().stream())
                .anyMatch(line -> line.position() > position && measures(line));
    }

    boolean endsInWork() {
        return last().filter(line -> line.kind() == LineKind.WORK).isPresent();
    }

    boolean goesRound() {
        return last().filter(line -> !earlierLike(line).isEmpty()).isPresent();
    }

    /** Whether the source ends in a loop that has gone round since a position. The rows of a table are no such loop. */
    boolean goesRoundAfter(long position) {
        return last().filter(line -> earlierLike(line).stream()
                                .filter(like -> like.position() > position)
                                .count()
                        >= LINES.rounds() - 1)
                .isPresent();
    }

    /** Whether the source's last lines, of which there are so many, end in a long run of one message. */
    boolean fillMuchOf(LineCounts lines) {
        return last().filter(line -> line.kind() == LineKind.CONTENT
                        && line.times() > LINES.afterRun()
                        && line.times() <= lines.content())
                .isPresent();
    }

    /** What the program says after a count's line, and did not say in the round before. */
    List<WindowLine> newAfter(long position) {
        long roundBefore = program.stream()
                .filter(count -> count.position() == position)
                .mapToLong(this::lastRoundOf)
                .max()
                .orElse(position);
        return program.stream()
                .filter(line -> line.position() > position)
                .filter(line -> earlierLike(line).stream()
                        .noneMatch(like -> like.position() > roundBefore && like.position() < position))
                .toList();
    }

    /** Where a line came before, or 0 if that is further back than the tail. */
    private long lastRoundOf(WindowLine line) {
        return line.times() > 1
                ? line.position()
                : earlierLike(line).stream()
                        .mapToLong(WindowLine::position)
                        .max()
                        .orElse(0);
    }

    /** Whether all that follows a position came before it too, so that another round has begun. */
    boolean beginAgainAfter(long position) {
        List<WindowLine> later =
                after(position).stream().filter(line -> line.kind().showsLife()).toList();
        return later.size() > 1
                && later.stream()
                        .allMatch(line -> earlierLike(line).stream().anyMatch(like -> like.position() < position));
    }

    /** Whether the lines after a position go back to a message that first came before the one at that position did. */
    boolean goBackAfter(long position) {
        List<Long> inOrder =
                source.messages.stream().map(Baseline.Message::template).toList();
        int first = tail.stream()
                .filter(line -> line.position() == position)
                .mapToInt(line -> inOrder.indexOf(line.template()))
                .findFirst()
                .orElse(0);
        List<Long> earlier = inOrder.subList(0, Math.max(0, first));
        return after(position).stream()
                .anyMatch(line -> line.kind().showsLife()
                        && earlier.contains(line.template())
                        && Texts.hasAny(line.text(), Character::isLetter));
    }

    /** Whether the program's last line comes after a position, and leaves a sentence open. */
    boolean trailOffAfter(long position) {
        return last().filter(line -> line.position() > position && line.kind() == LineKind.CONTENT)
                .filter(line -> OPEN_END.matcher(line.text()).find())
                .isPresent();
    }

    /** The last line, if it gives a value that no round of a loop of work gave, and nothing was started since. */
    Optional<WindowLine> summary() {
        // A few rows of numbers may be the input, printed back.
        boolean worked =
                source.counts().progress() >= LINES.rounds() || source.counts().rows() >= LINES.summary();
        boolean looped = program.stream()
                .anyMatch(line ->
                        times(line) >= LINES.rounds() && (line.kind() == LineKind.WORK ? worked : measures(line)));
        int first = program.size();
        while (first > 0 && times(program.get(first - 1)) == 1) {
            first--;
        }
        List<WindowLine> since = program.subList(first, program.size());
        boolean left = looped && !since.isEmpty() && since.stream().noneMatch(Loops::announces);
        return last().filter(last -> left && last.kind() != LineKind.WORK && measures(last) && !isLikeEarlier(last))
                .filter(last -> source.closings.stream()
                        .noneMatch(closing -> closing.template() == last.template() && closing.times() > 1));
    }

    /** The last line, if each earlier round ended in the like and announced the next at once, and this one does not. */
    Optional<WindowLine> lastRound() {
        return last().filter(
                        last -> last.kind() == LineKind.CLOSING || (last.kind() == LineKind.CONTENT && measures(last)))
                .filter(last -> goesRound() && !leadsOn(last))
                .filter(last ->
                        earlierLike(last).stream().allMatch(like -> like.times() == last.times() && leadsOn(like)));
    }

    /**
     * It only seems new. Its numbers have other signs, or it is cut short: a program that is killed leaves its output where
     * the last full buffer ended, often within a line.
     */
    private boolean isLikeEarlier(WindowLine line) {
        String start = unsigned(line);
        return program.stream()
                .anyMatch(other ->
                        other.template() != line.template() && unsigned(other).startsWith(start));
    }

    private static String unsigned(WindowLine line) {
        return SIGN.matcher(Messages.template(line.text())).replaceAll("");
    }

    private boolean leadsOn(WindowLine line) {
        return after(line.position()).stream()
                .filter(next -> announces(next) || next.kind().showsLife())
                .findFirst()
                .filter(Loops::announces)
                .isPresent();
    }

    private List<WindowLine> earlierLike(WindowLine line) {
        return tail.stream()
                .filter(other -> other.template() == line.template() && other.position() < line.position())
                .toList();
    }

    private long times(WindowLine line) {
        return times(line.template());
    }

    /** How many of the program's last lines have a template. */
    long times(long template) {
        return Tail.times(template, program);
    }

    /** A shell that echoes a command announces it too. */
    private static boolean announces(WindowLine line) {
        return line.kind() == LineKind.OPENING || line.text().startsWith("+ ");
    }

    private static boolean measures(WindowLine line) {
        return Lexicon.ofMessage(line.text()).measures();
    }
}
