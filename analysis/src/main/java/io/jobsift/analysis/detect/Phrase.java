package io.jobsift.analysis.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** One line of the lexicon: a row of words to look for. The head of {@code lexicon.txt} has the syntax. */
final class Phrase {
    static final int NO = -1;
    private static final int LONGEST_GAP = 5;

    final Lexicon.Section section;
    final int weight;
    private final String start;
    private final List<Step> steps = new ArrayList<>();

    private sealed interface Step {}

    private record OneOf(Set<String> words, boolean capitals) implements Step {}

    private enum Wildcard implements Step {
        WORD,
        GAP,
        END
    }

    Phrase(Lexicon.Section section, int weight, List<String> parts) {
        this.section = section;
        this.weight = weight;
        start = parts.get(0).equals("^") || parts.get(0).equals("@") ? parts.get(0) : "";
        for (String part : parts.subList(start.length(), parts.size())) {
            steps.add(
                    switch (part) {
                        case "_" -> Wildcard.WORD;
                        case "~" -> Wildcard.GAP;
                        case "$" -> Wildcard.END;
                        default ->
                            new OneOf(
                                    new HashSet<>(Arrays.asList(
                                            part.toLowerCase(Locale.ROOT).split("\\|"))),
                                    Character.isUpperCase(part.charAt(0)));
                    });
        }
    }

    /** The words of which a match begins with one, {@link #lead} words after its start. */
    Set<String> keys() {
        return ((OneOf) steps.get(lead())).words();
    }

    int lead() {
        int lead = 0;
        while (steps.get(lead) == Wildcard.WORD) {
            lead++;
        }
        return lead;
    }

    /** The index after the match that begins at a word, or {@link #NO}. */
    int match(Words line, int at) {
        boolean placed =
                at == 0 || (at > 0 && (start.isEmpty() || (start.equals("@") && Words.isMark(line.words.get(at - 1)))));
        return placed ? match(line, at, 0) : NO;
    }

    private int match(Words line, int at, int step) {
        if (step == steps.size()) {
            return at;
        }
        List<String> words = line.words;
        Step next = steps.get(step);
        if (next == Wildcard.END) {
            return words.subList(at, words.size()).stream().allMatch(Words::isMark) ? at : NO;
        }
        if (next == Wildcard.GAP) {
            int end = NO;
            for (int skipped = 0; end == NO && skipped <= LONGEST_GAP && at + skipped <= words.size(); skipped++) {
                end = match(line, at + skipped, step + 1);
            }
            return end;
        }
        boolean fits = at < words.size()
                && (next instanceof OneOf oneOf
                        ? oneOf.words().contains(words.get(at)) && (!oneOf.capitals() || line.capitals.get(at))
                        : !Words.isMark(words.get(at)));
        return fits ? match(line, at + 1, step + 1) : NO;
    }
}
