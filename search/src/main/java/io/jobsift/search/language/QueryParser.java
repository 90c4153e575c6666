package io.jobsift.search.language;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.config.settings.Spelling;
import io.jobsift.search.client.QueryException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses the query language: KQL's grammar with Lucene's operators. It fails with {@link QueryException} alone.
 *
 * <pre>
 * any   = all (("or" | "||") all)*
 * all   = one (["and" | "&amp;&amp;"] one)*
 * one   = ("not" | "!" | "-" | "+") one | "(" any ")" | FIELD [":"] one | value
 * value = COMPARISON word | range | word | quoted
 * </pre>
 */
final class QueryParser {
    static final int LONGEST = 4096;
    static final int DEEPEST = 16;
    static final int MOST_TERMS = 100;

    private static final String ENDS_OPERATOR = "(?![^\\s()\"“])";
    private static final Pattern OR = Pattern.compile("\\|\\||(?i:or)" + ENDS_OPERATOR);
    private static final Pattern AND = Pattern.compile("&&|(?i:and)" + ENDS_OPERATOR);
    private static final Pattern NOT = Pattern.compile("(?i:not)" + ENDS_OPERATOR);

    /** Not the marks of {@code --flag}, {@code ->} or {@code !=}. */
    private static final Pattern SIGN = Pattern.compile("[-+!](?=[\\p{L}\\p{N}_@*/(\"“'‘])|\\+(?=[<>])|!(?=\\s+\\S)");

    private static final Pattern NAME = Pattern.compile("(@?[A-Za-z_][\\w.]*+)(\\s*+)(?::(\\s*+)|(?=[<>]))");
    private static final Pattern EQUATION = Pattern.compile("([A-Za-z]++)\\s*+[!=]?=");
    private static final Pattern EXISTS = Pattern.compile("_exists_\\s*:\\s*");
    private static final Pattern EVERYTHING = Pattern.compile("\\*:\\*(?![^\\s)])");
    private static final Pattern COMPARISON = Pattern.compile("([<>]=?)\\s*");
    private static final Pattern SPACED_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d?:[\\w:.+-]+");
    private static final String BOUND = "\"?(" + SPACED_TIME + "|[^\\s\\]}\"]+)\"?";
    private static final Pattern RANGE =
            Pattern.compile("([\\[{])\\s*" + BOUND + "\\s+(?i:to)\\s+" + BOUND + "\\s*([\\]}])");
    private static final Pattern MODIFIER = Pattern.compile("[~^][\\d.]*");

    private final QueryScanner in;
    private final ValueParser values;
    private final Set<String> doubts = new LinkedHashSet<>();
    private final Set<String> hints = new LinkedHashSet<>();
    private int terms;
    private int firstField = -1;
    private boolean hasOperators;
    private boolean hasSpacedField;

    /**
     * A query and what it is made of.
     *
     * @param firstField the position of the first field's name, or -1
     * @param hasSpacedField a field is written as prose would write it, with a space beside its colon
     * @param doubts what was taken for text but may have been meant as syntax
     * @param hints what to say if nothing is found
     */
    record Parsed(
            Clause clause,
            int firstField,
            boolean hasOperators,
            boolean hasSpacedField,
            List<String> doubts,
            List<String> hints) {
        boolean hasSyntax() {
            return hasOperators || firstField >= 0;
        }
    }

    private QueryParser(String text, Instant now) {
        this.in = new QueryScanner(text);
        this.values = new ValueParser(now, hints);
    }

    static void checkLength(String text) {
        if (text.length() > LONGEST) {
            throw new QueryException("A query has at most " + LONGEST + " characters.", LONGEST);
        }
    }

    static Parsed parse(String text, Instant now) {
        checkLength(text);
        return new QueryParser(text, now).whole();
    }

    private Parsed whole() {
        Clause clause = in.atEnd() ? new Clause.And(List.of()) : any(null, 0);
        if (!in.atEnd()) {
            throw new QueryException(
                    "This bracket closes nothing. Remove it, or put the text in quotes.", in.position());
        }
        return new Parsed(clause, firstField, hasOperators, hasSpacedField, List.copyOf(doubts), List.copyOf(hints));
    }

    /** {@code field} is the one whose values are being listed, if any. */
    private Clause any(@Nullable Field field, int depth) {
        List<Clause> parts = new ArrayList<>();
        do {
            parts.add(all(field, depth));
        } while (takeOperator(OR));
        return parts.size() == 1 ? parts.get(0) : new Clause.Or(parts);
    }

    private Clause all(@Nullable Field field, int depth) {
        List<Clause> parts = new ArrayList<>();
        boolean afterAWord = false;
        do {
            boolean joined = !parts.isEmpty() && takeOperator(AND);
            boolean plain = !in.atEnd() && !seesSyntax();
            Clause part = afterAWord && !joined && seesNotAsAWord() ? value(field) : one(field, depth);
            afterAWord = plain && part instanceof Words;
            parts.add(part);
        } while (!in.atEnd() && !in.sees(')') && in.ahead(OR).isEmpty());
        // Marks between words, as in "loss = nan", are not in the index.
        List<Clause> telling = parts.stream()
                .filter(part -> !(part instanceof Words words && words.tokens.isEmpty()))
                .toList();
        List<Clause> kept = telling.isEmpty() ? parts : telling;
        return kept.size() == 1 ? kept.get(0) : new Clause.And(kept);
    }

    /** In "file not found" it is a word: a lower-case "not" between two plain words. */
    private boolean seesNotAsAWord() {
        int start = in.position();
        if (in.sees("NOT") || in.take(NOT).isEmpty()) {
            return false;
        }
        boolean word = in.atEnd() || !seesSyntax();
        in.moveTo(start);
        if (word) {
            hints.add(
                    "\"not\" between two plain words was taken for a word. To exclude one, write NOT or put - before it.");
        }
        return word;
    }

    private boolean seesSyntax() {
        return in.sees('(')
                || in.seesQuote()
                || in.ahead(NAME).flatMap(name -> Field.named(name.group(1))).isPresent();
    }

    private Clause one(@Nullable Field field, int depth) {
        if (depth > DEEPEST) {
            throw new QueryException("Brackets and \"not\" nest at most " + DEEPEST + " deep.", in.position());
        }
        if (in.atEnd()
                || in.sees(')')
                || in.ahead(AND).isPresent()
                || in.ahead(OR).isPresent()) {
            throw new QueryException("A word, a \"phrase\" or a field:value is missing here.", in.position());
        }
        boolean required = in.sees('+');
        if (takeOperator(NOT) || takeOperator(SIGN)) {
            return required ? one(field, depth + 1) : new Clause.Not(one(field, depth + 1));
        }
        if (in.sees('(')) {
            return group(field, depth);
        }
        return field == null ? termOfAnyField(depth) : value(field);
    }

    private Clause group(@Nullable Field field, int depth) {
        int opening = in.position();
        in.moveTo(opening + 1);
        Clause inner = any(field, depth + 1);
        if (in.atEnd()) {
            throw new QueryException("This bracket is never closed. Close it, or put the text in quotes.", opening);
        }
        in.moveTo(in.position() + 1);
        refuseModifier();
        return inner;
    }

    private Clause termOfAnyField(int depth) {
        int start = in.position();
        if (in.take(EVERYTHING).isPresent()) {
            sawField(start);
            return new Clause.Exists(Field.TEXT);
        }
        if (in.take(EXISTS).isPresent()) {
            sawField(start);
            int at = countTerm();
            String name = in.word();
            return new Clause.Exists(Field.named(name).orElseThrow(() -> new QueryException(notAField(name, "."), at)));
        }
        MatchResult name = in.ahead(NAME).orElse(null);
        Field field = name == null ? null : Field.named(name.group(1)).orElse(null);
        if (name == null || field == null) {
            noteLookalike(name);
            return value(null);
        }
        sawField(start);
        hasSpacedField |= name.group(3) != null && !(name.group(2) + name.group(3)).isEmpty();
        in.moveTo(name.end());
        if (in.atEnd() || in.sees(')')) {
            throw new QueryException("A value of " + field.label() + " is missing here.", in.position());
        }
        // Right after the colon a dash is the value's own.
        return in.ahead(SIGN).isPresent() ? value(field) : one(field, depth);
    }

    private void sawField(int position) {
        firstField = firstField < 0 ? position : firstField;
    }

    private void noteLookalike(@Nullable MatchResult name) {
        if (name != null) {
            doubts.add(notAField(name.group(1), ", so it was looked for in the text."));
        }
        in.ahead(EQUATION)
                .flatMap(equation -> Field.named(equation.group(1)))
                .ifPresent(field -> doubts.add("= was looked for in the text. For the field, write " + field.label()
                        + ":VALUE or -" + field.label() + ":VALUE."));
    }

    private static String notAField(String name, String outcome) {
        return "\"" + name + "\" is not a field" + outcome + " "
                + Spelling.advice(name, Field.labels(), Field.labels());
    }

    private Clause value(@Nullable Field field) {
        Field asked = requireNonNullElse(field, Field.TEXT);
        Optional<MatchResult> comparison = asked == Field.TEXT ? Optional.empty() : in.take(COMPARISON);
        int start = countTerm();
        if (comparison.isPresent()) {
            String bound = in.take(SPACED_TIME)
                    .map(MatchResult::group)
                    .orElseGet(() -> in.seesQuote() ? in.quoted() : in.word());
            return values.compared(asked, comparison.get().group(1), bound, start);
        }
        MatchResult range = in.take(RANGE).orElse(null);
        if (range != null) {
            return values.between(
                    asked,
                    range.group(1).charAt(0),
                    range.group(2),
                    range.group(3),
                    range.group(4).charAt(0),
                    start);
        }
        if (in.seesQuote()) {
            String quoted = in.quoted();
            refuseModifier();
            return values.quoted(asked, quoted, start);
        }
        String word = in.word();
        Unsupported.refuse(word, start);
        if (word.contains(".*") && asked == Field.TEXT) {
            hints.add("* stands for part of one word, and .* is no regular expression here.");
        }
        return values.word(asked, word, start);
    }

    private void refuseModifier() {
        in.ahead(MODIFIER).ifPresent(modifier -> Unsupported.refuse(modifier.group(), modifier.start()));
    }

    private int countTerm() {
        if (++terms > MOST_TERMS) {
            throw new QueryException(
                    "A query has at most " + MOST_TERMS + " terms. Put a long text in quotes.", in.position());
        }
        return in.position();
    }

    private boolean takeOperator(Pattern operator) {
        boolean found = !in.atEnd() && in.take(operator).isPresent();
        hasOperators |= found;
        return found;
    }
}
