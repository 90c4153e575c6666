package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Numbers;
import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.rules.CompiledRule;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.SearchedText;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is known of all messages with one template, worked out once. It is a cache: nothing here may depend on which
 * message came first, except the variants that get a count of their own.
 */
public final class Template {
    private static final int SHORTEST_WRAPPED = 55;
    private static final int LONGEST_WRAPPED = 100;

    private static final List<String> HANDLING =
            List.of("retry", "will try again", "ignoring", "continuing", "non-fatal", "optional", "skipping");
    private static final List<String> CONCLUDING = List.of(
            "done",
            "finish",
            "complete",
            "success",
            "passed",
            "saved",
            "wrote",
            "written",
            "elapsed",
            "total time",
            "wall time",
            "final",
            "converged",
            "result");
    private static final List<String> TROUBLE = List.of("fail", "exception", "could not", "unable to");

    final long id;
    public final String text;
    final Shape shape;
    final @Nullable ProgressPattern gauge;

    /** It has a number that carries meaning. */
    final boolean keepsDigits;

    /** It shows that the job is computing. */
    final boolean work;

    final Numbers.Breakage breakage;

    /** It may be a sentence that goes on in the next line. */
    final boolean wraps;

    /** Something was printed right after a progress bar. */
    final boolean glued;

    /** It says that an error is dealt with, so a traceback right after it is only a record. */
    final boolean handles;

    /** It reads like the end of a run, though no rule knows it. */
    final boolean concludes;

    /** No rule can match it, and it says nothing of the lines around. Most lines are so. */
    final boolean plain;

    /** The vocabulary has been offered it. */
    boolean offered;

    MessageCounter.@Nullable Counts counts;

    private final List<CompiledRule> candidates = new ArrayList<>(0);
    private final List<Match> generalMatches = new ArrayList<>(0);
    /** What the last list of matches came to, where that cannot depend on the lines around. */
    @Nullable
    Settled settled;

    record Settled(List<Match> matches, Match best, HitRecorder.Burst burst) {}

    private long lastVariant;
    private List<Match> lastMatches = List.of();
    private long form;

    Template(long id, Line line, RuleSet rules) {
        this.id = id;
        text = Masker.template(line);
        keepsDigits = hasDigit(text);
        String lower = text.toLowerCase(Locale.ROOT);
        SearchedText words = new SearchedText(lower);
        shape = Shape.of(text, line.at(line.from) == '#');
        ProgressPattern told = shape == Shape.ORDINARY ? ProgressPattern.of(words) : null;
        gauge = told == null && shape != Shape.FRAME && Numbers.isRow(lower) ? ProgressPattern.ofRow(lower) : told;
        work = gauge != null;
        breakage = shape == Shape.ORDINARY ? Numbers.breakage(lower, work) : Numbers.Breakage.NONE;
        wraps = text.length() >= SHORTEST_WRAPPED
                && text.length() <= LONGEST_WRAPPED
                && Ascii.letter(text.charAt(text.length() - 1));
        glued = barEnd(text) > 0;
        handles = words.hasAny(HANDLING) || (text.contains("WARN") && words.hasAny(TROUBLE));
        concludes = shape == Shape.ORDINARY
                && words.hasAny(CONCLUDING)
                && !words.hasAny(TROUBLE)
                && !lower.contains("error")
                && !lower.contains("not ");
        if (shape != Shape.PYTHON_FRAME) {
            rules.candidates(text, words).forEach(this::consider);
        }
        plain = shape == Shape.ORDINARY
                && !handles
                && breakage == Numbers.Breakage.NONE
                && candidates.isEmpty()
                && generalMatches.isEmpty();
    }

    private static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Ascii.digit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** The general layer reads words, not numbers, so its rules run on the template alone. */
    private void consider(CompiledRule candidate) {
        if (shape == Shape.ECHO && candidate.rule().role() != Role.NOTE) {
            return;
        }
        if (!candidate.rule().general()) {
            candidates.add(candidate);
        } else if (shape == Shape.ORDINARY) {
            Match match = candidate.match(text.replace(Masker.MASK, '0'));
            if (match != null) {
                generalMatches.add(match);
            }
        }
    }

    /** Where the text after a tqdm bar's closing bracket begins, or -1 if there is none. */
    static int barEnd(String text) {
        int bar = text.indexOf("%|");
        int rate = bar < 0 ? -1 : text.indexOf('<', bar);
        int close = rate < 0 ? -1 : text.indexOf(']', rate);
        return close < 0 || close + 3 > text.length() ? -1 : close + 1;
    }

    /** Every rule that matches the line, which has this template. */
    List<Match> matches(Line line) {
        if (candidates.isEmpty()) {
            return generalMatches;
        }
        long variant = line.variant();
        if (variant != lastVariant) {
            String message = line.message();
            List<Match> matches = new ArrayList<>(generalMatches);
            for (CompiledRule candidate : candidates) {
                Match match = candidate.match(message);
                if (match != null) {
                    matches.add(match);
                }
            }
            lastVariant = variant;
            lastMatches = matches;
        }
        return lastMatches;
    }

    /** The same for a line's finite and broken forms; never 0. */
    long form() {
        if (form == 0) {
            form = (long) Numbers.form(text.toLowerCase(Locale.ROOT)).hashCode() << 1 | 1;
        }
        return form;
    }
}
