package io.jobsift.search.language;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Queries;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** A part of a query that asks about a message's text. The index narrows it down, and {@link #isIn} decides it. */
public abstract sealed class TextTerm implements Clause permits Words, PrintedText {
    final String text;
    final List<Token> tokens;
    private final List<String> letters;

    TextTerm(String text, List<Token> tokens) {
        this.text = text;
        this.tokens = tokens;
        this.letters = tokens.stream().flatMap(Token::letters).distinct().toList();
    }

    public abstract boolean isIn(String message);

    /** Whether {@link #candidates} finds nothing but matches. */
    public abstract boolean indexDecides();

    /** Every event whose text matches. The index holds a text of marks alone only as its template. */
    public Query candidates() {
        return tokens.isEmpty() ? Queries.is(Field.TEMPLATE.label(), text) : Token.inARow(tokens);
    }

    /** Whether it may be in some messages of a template and not in others. */
    public boolean variesInATemplate() {
        return tokens.stream().anyMatch(Token::variesInATemplate);
    }

    /** Every event that has a match among the messages of its template. */
    public Query candidatesWithAnyNumbers() {
        return tokens.isEmpty()
                ? candidates()
                : Token.inARow(tokens.stream()
                        .map(token -> token.variesInATemplate() ? new Token("", "*") : token)
                        .toList());
    }

    @Override
    public boolean mayMatchLine(String line) {
        for (String run : letters) {
            if (!line.contains(run)) {
                return false;
            }
        }
        return true;
    }

    /** What to mark in a hit, in lower case. */
    Stream<String> highlights() {
        boolean wildcards = tokens.stream().anyMatch(token -> Glob.hasWildcard(token.word()));
        return (wildcards ? Arrays.stream(text.split("[*?]")) : Stream.of(text))
                .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
                .map(word -> word.toLowerCase(Locale.ROOT));
    }

    @Override
    public Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded) {
        return wanted.apply(this);
    }

    @Override
    public boolean matches(Event event) {
        return isIn(event.text());
    }

    @Override
    public Stream<TextTerm> terms(boolean excludedToo) {
        return Stream.of(this);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof TextTerm term
                && getClass() == term.getClass()
                && text.equals(term.text)
                && tokens.equals(term.tokens);
    }

    @Override
    public final int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
