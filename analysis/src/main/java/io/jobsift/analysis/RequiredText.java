package io.jobsift.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/**
 * Finds the text that every match of a pattern contains, in lower case. It errs towards requiring less.
 *
 * <p>No literal has a part that {@link Masker} could mask, so a message has it exactly if its template does.
 */
final class RequiredText {
    static final int SHORTEST = 3;

    private final String pattern;
    private int at;

    /** One of these literals must be there. */
    record AnyOf(List<String> literals) {
        int strength() {
            return literals.stream().mapToInt(String::length).min().orElse(0);
        }

        boolean isIn(String lowerCase) {
            for (String literal : literals) {
                if (lowerCase.contains(literal)) {
                    return true;
                }
            }
            return false;
        }
    }

    private RequiredText(String pattern) {
        this.pattern = pattern;
    }

    /** For each alternative of a valid pattern, what it requires, the most telling first. */
    static List<List<AnyOf>> of(String pattern) {
        return pattern.contains("\\Q") ? List.of(List.of()) : new RequiredText(pattern).alternatives();
    }

    /** An upper bound on the length of the pattern with its counted repeats written out. */
    static long largestRepeat(String pattern) {
        Deque<Long> outer = new ArrayDeque<>();
        long size = 0;
        long last = 1;
        for (int i = 0; i < pattern.length() && size < Integer.MAX_VALUE; i++) {
            char c = pattern.charAt(i);
            int close = c == '{' ? pattern.indexOf('}', i) : -1;
            if (close > 0 && pattern.substring(i + 1, close).matches("(\\d+,)?\\d{1,6},?")) {
                String[] bounds = pattern.substring(i + 1, close).split(",");
                last *= Math.max(1, Long.parseLong(bounds[bounds.length - 1]));
                size += last;
                i = close;
            } else if (c == '(') {
                outer.push(size);
                size = 0;
            } else if (c == ')' && !outer.isEmpty()) {
                last = size;
                size += outer.pop();
            } else {
                i += c == '\\' ? 1 : 0;
                last = 1;
                size++;
            }
        }
        return size;
    }

    private List<List<AnyOf>> alternatives() {
        List<List<AnyOf>> alternatives = new ArrayList<>(List.of(sequence()));
        while (at < pattern.length() && pattern.charAt(at) == '|') {
            at++;
            alternatives.add(sequence());
        }
        return alternatives;
    }

    private List<AnyOf> sequence() {
        List<AnyOf> required = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        while (at < pattern.length() && pattern.charAt(at) != '|' && pattern.charAt(at) != ')') {
            boolean isGroup = pattern.charAt(at) == '(';
            List<AnyOf> inGroup = isGroup ? group() : List.of();
            int literal = isGroup ? -1 : atom();
            int afterAtom = at;
            boolean optional = skipRepeat();
            boolean fixed = literal >= 0 && literal < 0x7f && !Character.isDigit(literal);
            if (!optional) {
                required.addAll(inGroup);
                if (fixed) {
                    run.append(Character.toLowerCase((char) literal));
                }
            }
            if (!fixed || at > afterAtom) {
                endRun(run, required);
            }
        }
        endRun(run, required);
        required.sort(Comparator.comparingInt(AnyOf::strength).reversed());
        return required;
    }

    private List<AnyOf> group() {
        at++;
        if (pattern.charAt(at) == '?') {
            while (":>)".indexOf(pattern.charAt(at)) < 0) {
                at++;
            }
            if (pattern.charAt(at++) == ')') {
                return List.of();
            }
        }
        List<List<AnyOf>> alternatives = alternatives();
        at++;
        if (alternatives.size() == 1) {
            return alternatives.get(0);
        }
        if (alternatives.stream().anyMatch(List::isEmpty)) {
            return List.of();
        }
        return List.of(new AnyOf(alternatives.stream()
                .flatMap(each -> each.get(0).literals().stream())
                .distinct()
                .toList()));
    }

    /** The character that the next atom stands for, or -1 if it stands for several or none. */
    private int atom() {
        char c = pattern.charAt(at++);
        if (c == '[') {
            return characterClass();
        }
        if (c != '\\') {
            return ".^$".indexOf(c) >= 0 ? -1 : c;
        }
        char escaped = pattern.charAt(at++);
        if ("xpP".indexOf(escaped) >= 0) {
            at = pattern.charAt(at) == '{' ? pattern.indexOf('}', at) + 1 : at + (escaped == 'x' ? 2 : 1);
        }
        return Character.isLetterOrDigit(escaped) ? -1 : escaped;
    }

    private int characterClass() {
        int start = at;
        at += pattern.charAt(at) == '^' ? 1 : 0;
        do {
            int named = pattern.startsWith("[:", at) ? pattern.indexOf(":]", at) : -1;
            at = named > 0 ? named + 2 : at + (pattern.charAt(at) == '\\' ? 2 : 1);
        } while (pattern.charAt(at) != ']');
        String members = pattern.substring(start, at++).toLowerCase(Locale.ROOT);
        boolean oneLetter = members.length() == 2
                && members.charAt(0) == members.charAt(1)
                && Character.isLetter(members.charAt(0));
        return oneLetter ? members.charAt(0) : -1;
    }

    /** Whether the repeat, if there is one, lets its atom be absent. */
    private boolean skipRepeat() {
        boolean optional = false;
        while (at < pattern.length()) {
            char c = pattern.charAt(at);
            int close = c == '{' ? pattern.indexOf('}', at) : -1;
            if (close > 0 && pattern.substring(at + 1, close).matches("\\d+(,\\d*)?")) {
                optional |= pattern.charAt(at + 1) == '0';
                at = close + 1;
            } else if (c == '?' || c == '*' || c == '+') {
                optional |= c != '+';
                at++;
            } else {
                break;
            }
        }
        return optional;
    }

    private static void endRun(StringBuilder run, List<AnyOf> required) {
        String literal = run.toString()
                .replaceAll("^[a-fx]+(?![a-z])", "")
                .replaceAll("(?<![a-z])[a-fx]+$", "")
                .replaceAll("^ +|[ -]+$", "");
        if (literal.length() >= SHORTEST) {
            required.add(new AnyOf(List.of(literal)));
        }
        run.setLength(0);
    }
}
