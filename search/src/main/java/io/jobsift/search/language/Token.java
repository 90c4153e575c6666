package io.jobsift.search.language;

import io.jobsift.search.client.Queries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/**
 * A word as the index's tokenizer cuts it, in lower case.
 *
 * @param gap the spaces and marks before it, which the index does not hold
 */
record Token(String gap, String word) {
    private static final Pattern WORD = Pattern.compile("[^\\p{javaWhitespace}\\p{P}\\p{S}]+");
    private static final Pattern WORD_WITH_WILDCARDS = Pattern.compile("[[^\\p{javaWhitespace}\\p{P}\\p{S}][*?]]+");
    private static final Pattern UNSPACED =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]");

    /** Each pattern makes OpenSearch go through its dictionary, and a few short ones narrow a search enough. */
    private static final int MOST_PATTERNS = 4;

    private static final int LONGEST_UNSPACED = 24;
    private static final int MOST_ASKED = 100;

    static List<Token> of(String text) {
        return cut(text, WORD);
    }

    static List<Token> withWildcards(String text) {
        List<Token> tokens = cut(text, WORD_WITH_WILDCARDS);
        return tokens.stream().allMatch(token -> token.letters().findAny().isEmpty()) ? List.of() : tokens;
    }

    private static List<Token> cut(String text, Pattern word) {
        List<Token> tokens = new ArrayList<>();
        int end = 0;
        for (Matcher next = word.matcher(text); next.find(); end = next.end()) {
            tokens.add(new Token(text.substring(end, next.start()), next.group().toLowerCase(Locale.ROOT)));
        }
        return tokens;
    }

    /** What every text matches that has these tokens in a row. Other texts may match too. */
    static Query inARow(List<Token> tokens) {
        List<Query> parts = new ArrayList<>();
        List<String> phrase = new ArrayList<>();
        int patterns = 0;
        for (Token token : tokens.subList(0, Math.min(tokens.size(), MOST_ASKED))) {
            if (token.isPattern()) {
                addPhrase(phrase, parts);
                if (token.letters().findAny().isPresent() && patterns++ < MOST_PATTERNS) {
                    parts.add(Queries.wildcard(Field.TEXT.label(), token.askedPattern()));
                }
            } else {
                phrase.add(token.word);
            }
        }
        addPhrase(phrase, parts);
        return Queries.all(parts);
    }

    private static void addPhrase(List<String> words, List<Query> parts) {
        if (!words.isEmpty()) {
            parts.add(Queries.phrase(Field.TEXT.label(), String.join(" ", words)));
            words.clear();
        }
    }

    /** The runs between its wildcards. */
    Stream<String> letters() {
        return Arrays.stream(word.split("[*?]+", -1)).filter(run -> !run.isEmpty());
    }

    boolean isPattern() {
        return Glob.hasWildcard(word) || isUnspaced();
    }

    /** It is in a script without spaces, where the index takes a whole sentence for one word. */
    boolean isUnspaced() {
        return UNSPACED.matcher(word).find();
    }

    String pattern() {
        return isUnspaced() ? "*" + word + "*" : word;
    }

    String askedPattern() {
        return isUnspaced() && word.codePointCount(0, word.length()) > LONGEST_UNSPACED
                ? "*" + word.substring(0, word.offsetByCodePoints(0, LONGEST_UNSPACED)) + "*"
                : pattern();
    }

    /** Messages of one template differ in their numbers, and {@code ?} may stand for a digit. */
    boolean variesInATemplate() {
        return word.chars().anyMatch(c -> c == '?' || Character.isDigit(c));
    }

    boolean startsWithDigit() {
        return Character.isDigit(word.charAt(0));
    }

    boolean endsWithDigit() {
        return Character.isDigit(word.charAt(word.length() - 1));
    }

    /** A dash that joins two words, as in {@code node-9}, is no sign. */
    boolean isNegative(boolean first) {
        return startsWithDigit() && gap.endsWith("-") && (first || gap.length() > 1);
    }
}
