package io.jobsift.analysis.detect;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** One line of the lexicon: a row of words to look for. The head of {@code lexicon.txt} has the syntax. */
final class Phrase {
    static final int NO = -1;

    private static final int LONGEST_GAP = 5;

    final Lexicon.Section section;
    final int weight;

    /** How many words of any kind come before its {@link #keys}. */
    final int lead;

    private final Start start;
    private final Step[] steps;

    private enum Start {
        LINE,
        CLAUSE,
        ANYWHERE
    }

    private sealed interface Step {}

    private record OneOf(BitSet words, boolean capitals) implements Step {}

    private enum Wildcard implements Step {
        WORD,
        PLAIN,
        GAP,
        END
    }

    Phrase(Lexicon.Section section, int weight, List<String> parts, Vocabulary vocabulary) {
        this.section = section;
        this.weight = weight;
        start = switch (parts.get(0)) {
            case "^" -> Start.LINE;
            case "@" -> Start.CLAUSE;
            default -> Start.ANYWHERE;
        };
        int first = start == Start.ANYWHERE ? 0 : 1;
        steps = new Step[parts.size() - first];
        for (int i = 0; i < steps.length; i++) {
            String part = parts.get(first + i);
            steps[i] = switch (part) {
                case "_" -> Wildcard.WORD;
                case "*" -> Wildcard.PLAIN;
                case "~" -> Wildcard.GAP;
                case "$" -> Wildcard.END;
                default -> oneOf(part, vocabulary);
            };
        }
        int wildcards = 0;
        while (steps[wildcards] == Wildcard.WORD) {
            wildcards++;
        }
        lead = wildcards;
    }

    private static OneOf oneOf(String part, Vocabulary vocabulary) {
        BitSet words = new BitSet();
        for (String word : part.toLowerCase(Locale.ROOT).split("\\|", -1)) {
            words.set(vocabulary.add(word));
        }
        return new OneOf(words, Character.isUpperCase(part.charAt(0)));
    }

    /** The words of which every match has one, {@link #lead} words after its start. */
    BitSet keys() {
        return ((OneOf) steps[lead]).words();
    }

    /** The index after the match that begins at a word, or {@link #NO}. Words are their {@link Vocabulary} numbers. */
    int match(int[] words, BitSet capitals, int at) {
        boolean placed = at == 0
                || (at > 0 && (start == Start.ANYWHERE || (start == Start.CLAUSE && Vocabulary.isMark(words[at - 1]))));
        return placed ? match(words, capitals, at, 0) : NO;
    }

    private int match(int[] words, BitSet capitals, int at, int step) {
        if (step == steps.length) {
            return at;
        }
        Step next = steps[step];
        if (next == Wildcard.END) {
            int rest = at;
            while (rest < words.length && Vocabulary.isMark(words[rest])) {
                rest++;
            }
            return rest == words.length ? at : NO;
        }
        if (next == Wildcard.GAP) {
            int end = NO;
            for (int skipped = 0; end == NO && skipped <= LONGEST_GAP && at + skipped <= words.length; skipped++) {
                end = match(words, capitals, at + skipped, step + 1);
            }
            return end;
        }
        boolean fits = at < words.length
                && (next instanceof OneOf oneOf
                        ? oneOf.words().get(words[at]) && (!oneOf.capitals() || capitals.get(at))
                        : !Vocabulary.isMark(words[at]) && (next == Wildcard.WORD || !Vocabulary.isClass(words[at])));
        return fits ? match(words, capitals, at + 1, step + 1) : NO;
    }
}
