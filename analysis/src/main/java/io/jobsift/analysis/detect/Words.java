package io.jobsift.analysis.detect;

import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Texts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A template as the words that a reader sees. Paths, names from code, options, quotations and numbers each become one
 * class in angle brackets, so that the word in {@code error.log} reports nothing. Decoration is left out.
 */
final class Words {
    static final String NUMBER = "<n>";
    static final List<String> MARKS = List.of(":", "=", "!", ",", ";", ".", "?", "%", "(", ")", "[", "]", "-", "...");
    static final List<String> CLASSES =
            List.of(NUMBER, "0", "<real>", "<path>", "<name>", "<option>", "<quote>", "<exception>");

    private static final int MOST = 120;
    private static final int SHORTEST_PARAGRAPH = 40;
    private static final int SHORTEST_BARE = 7;
    private static final int FEWEST_BLANKS = 3;
    private static final List<String> TECHNICAL =
            List.of(":", "=", "error", "<path>", "<name>", "<option>", "<exception>");
    private static final List<String> EXCEPTIONS = List.of("Error", "Exception", "NotFound", "DoesNotExist");
    private static final List<String> NUMBERED_ERRORS = List.of("ERROR" + Masker.MASK, "ERROR_" + Masker.MASK);
    private static final String PUNCTUATION = String.join("", MARKS);
    private static final String OTHER_MARKS = "|>*：！，、；。？（）【】";
    private static final String THEIR_PLAIN_MARKS = "---:!,,;.?()[]";
    private static final String FRACTION = Masker.MASK + "." + Masker.MASK;
    private static final char LAST_LATIN = 'ɏ';
    private static final char FIRST_CYRILLIC = 'Ѐ';
    private static final char FIRST_EAST_ASIAN = '぀';
    private static final String OPENING_QUOTES = "'\"`‘“";

    /** In lower case. */
    final List<String> words = new ArrayList<>(24);
    /** Which were written in capitals. */
    final BitSet capitals = new BitSet();

    final boolean hasNumber;

    private final String text;

    Words(String template) {
        // A line that is one name in capitals, such as JOB_FAILED, is read as its words.
        text = Texts.hasAny(template, c -> c != '_' && (c < 'A' || c > 'Z')) ? template : template.replace('_', ' ');
        hasNumber = hasNumber(text);
        // Python prints a child's output as b'…'.
        int at = text.startsWith("b'") || text.startsWith("b\"") ? 1 : 0;
        while (at < text.length() && words.size() < MOST) {
            char c = text.charAt(at);
            if (OPENING_QUOTES.indexOf(c) >= 0) {
                at = quotation(at);
            } else if (isLoneLetter(at) && isLoneLetter(at + 2)) {
                at = spacedOut(at);
            } else if (startsWord(at)) {
                at = word(at);
            } else if (isForeign(at)) {
                at = foreign(at);
            } else if (text.startsWith("...", at) || c == '…') {
                mark("...");
                at += c == '…' ? 1 : 3;
            } else {
                int known = PUNCTUATION.indexOf(plainMark(c));
                if (known >= 0) {
                    mark(MARKS.get(known));
                }
                at++;
            }
        }
    }

    /**
     * Whether it is running text, as a language model prints it: long, with no label and nothing from a computer. In a
     * record or a list, the text may begin anywhere.
     */
    boolean isParagraph() {
        int latest = text.startsWith("{") || text.startsWith("['") ? words.size() : 0;
        return IntStream.rangeClosed(0, Math.min(latest, words.size() - SHORTEST_PARAGRAPH))
                        .anyMatch(start ->
                                Collections.disjoint(words.subList(start, start + SHORTEST_PARAGRAPH), TECHNICAL))
                && (latest == 0 || !words.contains("error"));
    }

    /** Leaves out so many words, and the marks after them. */
    void dropFirst(int count) {
        int end = count;
        while (end < words.size()
                && MARKS.contains(words.get(end))
                && !words.get(end).equals("[")) {
            end++;
        }
        BitSet kept = capitals.get(end, words.size());
        capitals.clear();
        capitals.or(kept);
        words.subList(0, end).clear();
    }

    private static boolean hasNumber(String text) {
        return text.indexOf(Masker.MASK) >= 0 || Texts.hasAny(text, Ascii::digit);
    }

    private static char plainMark(char c) {
        int other = OTHER_MARKS.indexOf(c);
        return other < 0 ? c : THEIR_PLAIN_MARKS.charAt(other);
    }

    /** Whether it is a letter of another script. Greek letters stand for quantities, and are no words. */
    private boolean isForeign(int at) {
        return at < text.length() && text.charAt(at) >= FIRST_CYRILLIC && Character.isLetter(text.charAt(at));
    }

    /** Chinese and Japanese have no blanks, so two signs that the glossary lacks are taken for a word. */
    private int foreign(int start) {
        Optional<String> known = Glossary.at(text, start);
        int end = start + known.map(String::length).orElse(1);
        if (text.charAt(start) < FIRST_EAST_ASIAN) {
            while (isForeign(end)) {
                end++;
            }
        } else if (known.isEmpty() && isForeign(end) && Glossary.at(text, end).isEmpty()) {
            end++;
        }
        Glossary.translate(known.orElse(text.substring(start, end)), words);
        return end;
    }

    private void mark(String mark) {
        boolean decoration = words.isEmpty() && !mark.equals("[") && !mark.equals("(");
        if (!decoration && (words.isEmpty() || !words.get(words.size() - 1).equals(mark))) {
            words.add(mark);
        }
    }

    private boolean isSentence(int from, int to) {
        return text.substring(from, to).chars().filter(c -> c == ' ').count() >= FEWEST_BLANKS;
    }

    /** A message that is one quotation, as R prints it, or that begins with a quoted sentence, is read like any other. */
    private int quotation(int open) {
        int close = open + 1;
        String closing = text.charAt(open) == '"' || text.charAt(open) == '“' ? "\"”" : "'`’";
        while (close < text.length() && (closing.indexOf(text.charAt(close)) < 0 || isLetter(close + 1))) {
            close++;
        }
        if (close >= text.length() || (words.isEmpty() && (close == text.length() - 1 || isSentence(open, close)))) {
            return open + 1;
        }
        words.add("<quote>");
        return close + 1;
    }

    private boolean startsWord(int at) {
        char c = text.charAt(at);
        if (c == '-') {
            boolean afterBlank = at == 0 || text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '[';
            return isBareFraction(at)
                    || (afterBlank && (isLetter(at + 1) || (text.startsWith("--", at) && isLetter(at + 2))));
        }
        return isLatin(c)
                || Ascii.digit(c)
                || c == Masker.MASK
                || isBareFraction(at)
                || (c == '/' && !(at > 0 && isLetter(at - 1)))
                || c == '_'
                || c == '~';
    }

    /** Fortran and bc leave out the zero of 0.25. */
    private boolean isBareFraction(int at) {
        int dot = text.charAt(at) == '-' ? at + 1 : at;
        return text.startsWith("." + Masker.MASK, dot) && (at == 0 || " =:(".indexOf(text.charAt(at - 1)) >= 0);
    }

    private static boolean isLatin(char c) {
        return c <= LAST_LATIN && Character.isLetter(c) && c != 'µ';
    }

    private boolean isLetter(int at) {
        return at < text.length() && Ascii.letter(text.charAt(at));
    }

    private boolean isLoneLetter(int at) {
        return isLetter(at)
                && (at == 0 || text.charAt(at - 1) == ' ')
                && (at + 1 == text.length() || text.charAt(at + 1) == ' ');
    }

    /** As in "E R R O R". */
    private int spacedOut(int start) {
        int end = start + 1;
        while (isLoneLetter(end + 1)) {
            end += 2;
        }
        String word = text.substring(start, end).replace(" ", "");
        capitals.set(words.size(), word.chars().allMatch(Character::isUpperCase));
        words.add(word.toLowerCase(Locale.ROOT));
        return end;
    }

    private int word(int start) {
        int end = start;
        int letters = 0;
        int upper = 0;
        boolean path = false;
        boolean name = false;
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            if (isLatin(c)) {
                letters++;
                upper += Character.isUpperCase(c) ? 1 : 0;
            } else if ((c == '/' && isAlternative(start, end))) {
                break;
            } else if (c == '/' || c == '_') {
                path |= c == '/';
                name |= c == '_';
            } else if (c != Masker.MASK && c != '~' && !Ascii.digit(c)) {
                if (!joins(end, start)) {
                    break;
                }
                path |= c == '.';
            }
        }
        String word = text.substring(start, end);
        if (letters == 0) {
            number(word);
        } else if (word.startsWith(FRACTION) && letters == word.length() - FRACTION.length()) {
            // A unit may touch its number.
            number(FRACTION);
            words.add(word.substring(FRACTION.length()).toLowerCase(Locale.ROOT));
        } else {
            capitals.set(words.size(), upper == letters);
            Glossary.translate(classOf(word, path, name), words);
        }
        return end;
    }

    /** As in "Unknown/Unsupported": two capitalised words with a slash between them, and no more. */
    private boolean isAlternative(int start, int slash) {
        int end = slash + 1;
        while (isLetter(end)) {
            end++;
        }
        return slash - start > 2
                && end - slash > 3
                && Character.isUpperCase(text.charAt(start))
                && Character.isUpperCase(text.charAt(slash + 1))
                && (end == text.length() || text.charAt(end) == ' ');
    }

    /** Whether a dot, a dash or an apostrophe lies within a word. */
    private boolean joins(int at, int start) {
        char c = text.charAt(at);
        char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        return switch (c) {
            case '.' -> (next >= 'a' && next <= 'z') || next == Masker.MASK || next == '/';
            case '-', '+' -> at == start || Ascii.letter(next) || next == Masker.MASK;
            case '\'', '’' -> Ascii.letter(next);
            default -> false;
        };
    }

    private void number(String word) {
        if (word.length() > (words.isEmpty() ? 1 : 2) && !Texts.hasAny(word, c -> c != Masker.MASK)) {
            return;
        }
        if (word.indexOf('.') >= 0 || word.indexOf('-') > 0) {
            words.add("<real>");
        } else if (word.charAt(0) != '_' && word.charAt(0) != '~' && hasNumber(word)) {
            words.add(word.equals("0") ? word : NUMBER);
        }
    }

    private static String classOf(String word, boolean path, boolean name) {
        Optional<String> level = isLatin(word.charAt(0)) ? Optional.empty() : Levels.decoratedIn(word);
        if (level.isPresent()) {
            return level.get();
        }
        if (word.charAt(0) == '-') {
            return "<option>";
        }
        // A routine such as Mesh_InitError is no class, though _pickle.PickleError is one.
        boolean routine = name && !path;
        if (!routine && word.length() > "Exception".length() - 2 && Texts.endsWithAny(word, EXCEPTIONS)) {
            return word.equals("Exception") ? "exception" : "<exception>";
        }
        if (word.endsWith("Warning") || word.endsWith("-WARNING") || word.startsWith("Warning-")) {
            return "warning";
        }
        if (NUMBERED_ERRORS.contains(word)) {
            return "error";
        }
        if (word.startsWith("Error-")) {
            return word.chars().skip("Error-".length()).anyMatch(Character::isLowerCase) ? "<name>" : "error";
        }
        if (path && !word.equalsIgnoreCase("i/o")) {
            return "<path>";
        }
        // Digits or decoration that touch a word are no part of it.
        int from = 0;
        int to = word.length();
        while (word.charAt(from) == Masker.MASK) {
            from++;
        }
        while (word.charAt(to - 1) == Masker.MASK) {
            to--;
        }
        String bare = to - from >= SHORTEST_BARE ? word.substring(from, to) : word;
        return name ? "<name>" : bare.toLowerCase(Locale.ROOT).replace('’', '\'');
    }
}
