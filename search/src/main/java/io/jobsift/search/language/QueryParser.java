package io.jobsift.search.language;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.search.client.QueryException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses the query language. It fails with {@link QueryException} alone.
 *
 * <pre>
 * any  = all ("or" all)*
 * all  = one (["and"] one)*
 * one  = "not" one | "(" any ")" | FIELD ":" one | FIELD COMPARISON value | value
 * </pre>
 */
public final class QueryParser {
    static final int LONGEST = 4096;
    static final int DEEPEST = 16;
    static final int MOST_TERMS = 100;

    private static final Pattern FIELD = Pattern.compile("([A-Za-z]+)(?::?\\s*(<=|>=|<|>)|\\s+(<=|>=|<|>)|:)");
    private static final Pattern RANGE = Pattern.compile("\\[\\s*([^\\s\\]]+)\\s+(?i:to)\\s+([^\\s\\]]+)\\s*]");

    private final String text;
    private final ValueParser values;
    private int at;
    private int terms;
    private boolean hasFields;
    private boolean hasOperators;
    private @Nullable String unknownField;

    /**
     * A query and what it is made of.
     *
     * @param unknownField the first word that has a field's form and is none, and so was taken for text
     */
    public record Parsed(
            Clause clause,
            boolean hasFields,
            boolean hasOperators,
            @Nullable String unknownField) {}

    private QueryParser(String text, Instant now) {
        this.text = text;
        this.values = new ValueParser(now);
    }

    static void checkLength(String text) {
        if (text.length() > LONGEST) {
            throw new QueryException("A query has at most " + LONGEST + " characters.", LONGEST);
        }
    }

    public static Parsed parse(String text, Instant now) {
        checkLength(text);
        QueryParser parser = new QueryParser(text, now);
        Clause clause = parser.atEnd() ? new Clause.And(List.of()) : parser.any(null, 0);
        if (!parser.atEnd()) {
            throw new QueryException("This bracket closes nothing. Remove it, or put the text in quotes.", parser.at);
        }
        return new Parsed(clause, parser.hasFields, parser.hasOperators, parser.unknownField);
    }

    /** {@code field} is the one whose values are being listed, if any. */
    private Clause any(@Nullable Field field, int depth) {
        List<Clause> parts = new ArrayList<>();
        do {
            parts.add(all(field, depth));
        } while (takeOperator("or"));
        return parts.size() == 1 ? parts.get(0) : new Clause.Or(parts);
    }

    private Clause all(@Nullable Field field, int depth) {
        List<Clause> parts = new ArrayList<>(List.of(one(field, depth)));
        while (!atEnd() && !sees(')') && !seesOperator("or")) {
            if (!takeOperator("and") && seesNotAsAWord()) {
                parts.add(value(field));
            } else {
                parts.add(one(field, depth));
            }
        }
        // Marks between words, as in "loss = nan", are not in the index.
        List<Clause> telling = parts.stream()
                .filter(part ->
                        !(part instanceof Clause.Words words && words.tokens().isEmpty()))
                .toList();
        List<Clause> kept = telling.isEmpty() ? parts : telling;
        return kept.size() == 1 ? kept.get(0) : new Clause.And(kept);
    }

    /** In "file not found" it is a word: a lower-case "not" between two plain words. */
    private boolean seesNotAsAWord() {
        if (!seesOperator("not") || text.startsWith("NOT", at)) {
            return false;
        }
        int start = at;
        at += "not".length();
        boolean negates = !atEnd() && (sees('(') || sees('"') || fieldAhead().isPresent());
        at = start;
        return !negates;
    }

    private Clause one(@Nullable Field field, int depth) {
        if (depth > DEEPEST) {
            throw new QueryException("Brackets and \"not\" nest at most " + DEEPEST + " deep.", at);
        }
        if (atEnd() || sees(')') || seesOperator("and") || seesOperator("or")) {
            throw new QueryException("A word, a \"phrase\" or a field:value is missing here.", at);
        }
        if (takeOperator("not")) {
            return new Clause.Not(one(field, depth + 1));
        }
        if (sees('(')) {
            int opening = at++;
            Clause inner = any(field, depth + 1);
            if (atEnd()) {
                throw new QueryException("This bracket is never closed. Close it, or put the text in quotes.", opening);
            }
            at++;
            return inner;
        }
        Optional<Field> named = field == null ? fieldAhead() : Optional.empty();
        return named.isPresent() ? ofField(named.get(), depth) : value(field);
    }

    private Optional<Field> fieldAhead() {
        Matcher name = ahead(FIELD);
        return name.lookingAt() ? Field.named(name.group(1)) : Optional.empty();
    }

    private Clause ofField(Field field, int depth) {
        hasFields = true;
        Matcher name = ahead(FIELD);
        at = name.lookingAt() ? name.end() : at;
        String comparison = name.group(2) != null ? name.group(2) : name.group(3);
        if (atEnd() || sees(')')) {
            throw new QueryException("A value of " + field.label() + " is missing here.", at);
        }
        if (comparison == null) {
            return one(field, depth);
        }
        int start = countTerm();
        return values.compared(field, comparison, sees('"') ? quoted() : word(), start);
    }

    private Clause value(@Nullable Field field) {
        int start = countTerm();
        Matcher range = ahead(RANGE);
        if (field != null && field != Field.TEXT && range.lookingAt()) {
            at = range.end();
            return values.between(field, range.group(1), range.group(2), start);
        }
        boolean quoted = sees('"');
        String value = quoted ? quoted() : word();
        if (field == null && !quoted && unknownField == null && value.matches("[a-z_.]+:[^:/].*")) {
            unknownField = value.substring(0, value.indexOf(':'));
        }
        return values.equalTo(requireNonNullElse(field, Field.TEXT), value, quoted, start);
    }

    private int countTerm() {
        if (++terms > MOST_TERMS) {
            throw new QueryException("A query has at most " + MOST_TERMS + " terms. Put a long text in quotes.", at);
        }
        return at;
    }

    /** Brackets that open inside a word belong to it, as in {@code MPI_Init()}. */
    private String word() {
        int start = at;
        int open = 0;
        while (at < text.length() && !Character.isWhitespace(text.charAt(at)) && !(sees(')') && open == 0)) {
            open += sees('(') ? 1 : sees(')') ? -1 : 0;
            at++;
        }
        return text.substring(start, at);
    }

    private String quoted() {
        int opening = at++;
        StringBuilder value = new StringBuilder();
        while (at < text.length() && !sees('"')) {
            if (text.startsWith("\\\"", at) || text.startsWith("\\\\", at)) {
                at++;
            }
            value.append(text.charAt(at++));
        }
        if (at == text.length()) {
            throw new QueryException("This quote is never closed. Close it, or write \\\" inside quotes.", opening);
        }
        at++;
        return value.toString();
    }

    private boolean takeOperator(String name) {
        boolean found = seesOperator(name);
        if (found) {
            at += name.length();
            hasOperators = true;
        }
        return found;
    }

    private boolean seesOperator(String name) {
        if (atEnd() || !text.regionMatches(true, at, name, 0, name.length())) {
            return false;
        }
        int end = at + name.length();
        return end == text.length()
                || Character.isWhitespace(text.charAt(end))
                || "()\"".indexOf(text.charAt(end)) >= 0;
    }

    private Matcher ahead(Pattern pattern) {
        return pattern.matcher(text).region(at, text.length());
    }

    private boolean sees(char mark) {
        return at < text.length() && text.charAt(at) == mark;
    }

    /** Moves past white space first. */
    private boolean atEnd() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at == text.length();
    }
}
