package io.jobsift.analysis.rules;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.rules.PatternTree.Anchor;
import io.jobsift.analysis.text.Ascii;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a pattern into a {@link PatternTree}. What it does not know, it takes to match anything. */
final class PatternParser {
    private static final int ALL = PatternTree.BEYOND_ASCII + 1;
    private static final PatternTree ANYTHING =
            new PatternTree.Repeat(new PatternTree.OneOf(range(0, ALL)), true, true, 1);

    private final String pattern;
    private final boolean anyCase;
    private int at;

    private PatternParser(String pattern) {
        this.pattern = pattern;
        anyCase = pattern.contains("(?i")
                || pattern.contains("(?s")
                || pattern.contains("(?m")
                || pattern.contains("(?U");
    }

    /** Throws {@link IndexOutOfBoundsException} for some patterns that are not valid. */
    static PatternTree.Choice parse(String pattern) {
        return new PatternParser(pattern).choice();
    }

    private PatternTree.Choice choice() {
        List<PatternTree> alternatives = new ArrayList<>(List.of(sequence()));
        while (take('|')) {
            alternatives.add(sequence());
        }
        return new PatternTree.Choice(alternatives);
    }

    private PatternTree sequence() {
        List<PatternTree> parts = new ArrayList<>();
        while (at < pattern.length() && pattern.charAt(at) != '|' && pattern.charAt(at) != ')') {
            parts.add(repeated(atom()));
        }
        return new PatternTree.Sequence(parts);
    }

    private PatternTree repeated(PatternTree atom) {
        PatternTree repeat = atom;
        int close = at < pattern.length() && pattern.charAt(at) == '{' ? pattern.indexOf('}', at) : -1;
        if (close > 0 && pattern.substring(at + 1, close).matches("\\d{1,6}(,\\d{0,6})?")) {
            String[] bounds = pattern.substring(at + 1, close).split(",");
            at = close + 1;
            repeat = new PatternTree.Repeat(
                    atom,
                    Integer.parseInt(bounds[0]) == 0,
                    true,
                    Math.max(1, Integer.parseInt(bounds[bounds.length - 1])));
        } else if (take('?') || take('*') || take('+')) {
            repeat = new PatternTree.Repeat(atom, pattern.charAt(at - 1) != '+', pattern.charAt(at - 1) != '?', 1);
        }
        // A lazy repeat matches the same texts.
        take('?');
        return repeat;
    }

    private PatternTree atom() {
        char c = pattern.charAt(at);
        at += Character.charCount(pattern.codePointAt(at));
        if (c == '\\' && take('Q')) {
            int end = pattern.indexOf("\\E", at);
            at = end < 0 ? pattern.length() : end + 2;
            return ANYTHING;
        }
        if (c == '\\' && "bBAz".indexOf(pattern.charAt(at)) >= 0) {
            at++;
            return Anchor.ANYWHERE;
        }
        return switch (c) {
            case '(' -> group();
            case '^' -> Anchor.START;
            case '$' -> Anchor.END;
            case '.' -> oneOf(range(0, ALL));
            case '[' -> oneOf(characterClass());
            case '\\' -> requireNonNullElse(oneOfKnown(escape()), ANYTHING);
            default -> oneOf(fixed(c));
        };
    }

    private PatternTree group() {
        if (take('?')) {
            while (":>)".indexOf(pattern.charAt(at)) < 0) {
                at++;
            }
            if (pattern.charAt(at++) == ')') {
                return Anchor.ANYWHERE;
            }
        }
        PatternTree inside = choice();
        at++;
        return inside;
    }

    private BitSet characterClass() {
        boolean negated = take('^');
        boolean known = true;
        BitSet set = new BitSet();
        do {
            int named = pattern.startsWith("[:", at) ? pattern.indexOf(":]", at) : -1;
            BitSet member = named > 0 ? null : member();
            at = named > 0 ? named + 2 : at;
            if (member != null
                    && member.cardinality() == 1
                    && pattern.charAt(at) == '-'
                    && pattern.charAt(at + 1) != ']') {
                at++;
                BitSet last = member();
                member = last == null ? null : range(member.nextSetBit(0), Math.max(member.length(), last.length()));
            }
            known &= member != null;
            set.or(requireNonNullElse(member, set));
        } while (!take(']'));
        return !known ? range(0, ALL) : negated ? others(set) : set;
    }

    private @Nullable BitSet member() {
        char c = pattern.charAt(at++);
        return c == '\\' ? escape() : single(c);
    }

    /** Null for a code or a Unicode class. */
    private @Nullable BitSet escape() {
        char c = pattern.charAt(at++);
        if ("xpP".indexOf(c) >= 0) {
            at = pattern.charAt(at) == '{' ? Math.max(at, pattern.indexOf('}', at)) + 1 : at + (c == 'x' ? 2 : 1);
        }
        while (Ascii.digit(c) && at < pattern.length() && Ascii.digit(pattern.charAt(at))) {
            at++;
        }
        BitSet set = switch (Character.toLowerCase(c)) {
            case 'd' -> range('0', '9' + 1);
            case 's' -> of("\t\n\f\r ");
            case 'w' -> of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
            default -> Ascii.alphanumeric(c) ? null : single(c);
        };
        return set != null && Ascii.letter(c) && Character.isUpperCase(c) ? others(set) : set;
    }

    private @Nullable PatternTree oneOfKnown(@Nullable BitSet set) {
        return set == null ? null : oneOf(set);
    }

    /** A flag anywhere is taken to make all of the pattern ignore case. */
    private PatternTree oneOf(BitSet set) {
        for (char lower = 'a'; anyCase && lower <= 'z'; lower++) {
            if (set.get(lower) || set.get(Character.toUpperCase(lower))) {
                set.set(lower);
                set.set(Character.toUpperCase(lower));
            }
        }
        return new PatternTree.OneOf(set);
    }

    private boolean take(char c) {
        boolean there = at < pattern.length() && pattern.charAt(at) == c;
        at += there ? 1 : 0;
        return there;
    }

    private static BitSet others(BitSet set) {
        set.flip(0, PatternTree.BEYOND_ASCII);
        set.set(PatternTree.BEYOND_ASCII);
        return set;
    }

    static BitSet of(String characters) {
        BitSet set = new BitSet();
        for (int i = 0; i < characters.length(); i++) {
            set.set(characters.charAt(i));
        }
        return set;
    }

    /** A letter beyond ASCII gets a bit of its own too, unless its lower case depends on the letters around it. */
    private BitSet fixed(char c) {
        BitSet set = single(c);
        if (c > PatternTree.BEYOND_ASCII && Character.isLetter(c) && !anyCase && "İΣ".indexOf(c) < 0) {
            set.set(c);
        }
        return set;
    }

    private static BitSet single(char c) {
        int bit = Math.min(c, PatternTree.BEYOND_ASCII);
        return range(bit, bit + 1);
    }

    private static BitSet range(int from, int to) {
        BitSet set = new BitSet();
        set.set(from, to);
        return set;
    }
}
