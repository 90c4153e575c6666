package io.jobsift.analysis.rules;

import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.SearchedText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the text that every match of a pattern contains, in lower case. It errs towards requiring less.
 *
 * <p>No literal has a part that {@link Masker} could mask, so a message has it exactly if its template does.
 */
public final class RequiredText {
    private static final int SHORTEST = 3;

    /** It stands for a message's end, which makes a closing bracket and a semicolon long enough to look for. */
    private static final char END = '\n';

    /** A word of hex letters at an edge may be the end of an id, and blanks and a sign may pad a number. */
    private static final Pattern MASKABLE_EDGES =
            Pattern.compile("^(?:[a-fx]++(?![a-z]))? *+|[ -]*+(?:(?<![a-z])[a-fx]++)?$");

    /** One of these literals must be there. */
    record AnyOf(List<String> literals) {
        int strength() {
            return literals.stream().mapToInt(String::length).min().orElse(0);
        }

        boolean isIn(SearchedText lowerCase) {
            return lowerCase.hasAny(literals);
        }
    }

    private RequiredText() {}

    /** A template in lower case, as required text is looked for in it. */
    public static SearchedText searchable(String lowerCase) {
        return new SearchedText(lowerCase + END);
    }

    /** For each alternative of a valid pattern, what it requires, the most telling first. */
    public static List<List<AnyOf>> of(String pattern) {
        return PatternParser.parse(pattern).alternatives().stream()
                .map(RequiredText::of)
                .toList();
    }

    private static List<AnyOf> of(PatternTree tree) {
        if (tree instanceof PatternTree.Repeat repeat && !repeat.optional()) {
            return of(repeat.part());
        }
        if (tree instanceof PatternTree.Choice choice) {
            List<List<AnyOf>> each =
                    choice.alternatives().stream().map(RequiredText::of).toList();
            if (each.size() == 1 || each.contains(List.of())) {
                return each.size() == 1 ? each.get(0) : List.of();
            }
            return List.of(new AnyOf(each.stream()
                    .flatMap(required -> required.get(0).literals().stream())
                    .distinct()
                    .toList()));
        }
        return tree instanceof PatternTree.Sequence sequence ? ofSequence(sequence.parts()) : List.of();
    }

    private static List<AnyOf> ofSequence(List<PatternTree> parts) {
        List<AnyOf> required = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        for (PatternTree part : parts) {
            int literal = part instanceof PatternTree.OneOf one ? literal(one.characters()) : -1;
            if (literal >= 0) {
                run.append((char) literal);
            } else {
                if (part == PatternTree.Anchor.END
                        && run.length() == SHORTEST - 1
                        && ");]".indexOf(run.charAt(1)) >= 0) {
                    run.append(END);
                }
                endRun(run, required);
                required.addAll(of(part));
            }
        }
        endRun(run, required);
        required.sort(Comparator.comparingInt(AnyOf::strength).reversed());
        return required;
    }

    /** The one character, in lower case, that a set stands for; -1 if there are more, or it is a digit. */
    private static int literal(BitSet characters) {
        int named = characters.nextSetBit(PatternTree.BEYOND_ASCII + 1);
        if (named >= 0) {
            return Character.toLowerCase(named);
        }
        int[] lower = characters.stream().map(Character::toLowerCase).distinct().toArray();
        return lower.length == 1 && lower[0] < PatternTree.BEYOND_ASCII && !Ascii.digit(lower[0]) ? lower[0] : -1;
    }

    private static void endRun(StringBuilder run, List<AnyOf> required) {
        String literal = MASKABLE_EDGES.matcher(run).replaceAll("");
        if (literal.length() >= SHORTEST) {
            required.add(new AnyOf(List.of(literal)));
        }
        run.setLength(0);
    }
}
