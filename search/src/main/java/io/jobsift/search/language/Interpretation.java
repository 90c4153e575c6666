package io.jobsift.search.language;

import io.jobsift.analysis.template.Messages;
import io.jobsift.schemas.Event;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.QueryException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/**
 * What typed text is taken to mean. Nobody should have to say whether it is a query or a pasted line, so it is read as
 * both, and where the two disagree the index decides: text is a line if some job printed a message of its template.
 *
 * @param folded the folded events that may stand for matching lines; null if the text asks for no words
 * @param words to highlight
 */
public record Interpretation(
        Query query,
        @Nullable Query folded,
        List<String> words,
        @Nullable String unknownField) {
    private static final Query FOLDED = Queries.is("folded", "true");

    /** {@code occurs} says whether any event that the viewer may see matches a query. */
    public static Interpretation of(String text, Instant now, Predicate<Query> occurs) {
        QueryParser.checkLength(text);
        if (text.isBlank()) {
            return new Interpretation(Queries.EVERYTHING, null, List.of(), null);
        }
        Line line = Line.of(text);
        QueryParser.Parsed parsed;
        try {
            parsed = QueryParser.parse(text, now);
        } catch (QueryException e) {
            if (occurs.test(line.sameTemplate())) {
                return ofLine(line);
            }
            throw e;
        }
        if (parsed.hasOperators() && !parsed.hasFields() && occurs.test(line.sameTemplate())) {
            return ofLine(line);
        }
        Clause clause = parsed.clause();
        // Plain words may also be the beginning of a line, whose prefix is in no event's text.
        boolean plain = !parsed.hasOperators() && !parsed.hasFields();
        Query query = Queries.any(clause.query(), plain ? line.anywhere() : Queries.NOTHING, line.whole());
        return new Interpretation(query, hiding(clause, line), highlights(clause.wanted()), parsed.unknownField());
    }

    private static Interpretation ofLine(Line line) {
        return new Interpretation(
                Queries.any(line.anywhere(), line.whole()),
                hiding(line.message(), line),
                highlights(Stream.of(line.message())),
                null);
    }

    private static @Nullable Query hiding(Clause clause, Line line) {
        if (clause.wanted().findAny().isEmpty()) {
            return null;
        }
        Query otherNumbers = clause.wanted().anyMatch(Clause.Words::hasNumber)
                ? Queries.any(clause.loosened(Clause.Words::ignoringNumbers), line.sameTemplate())
                : Queries.NOTHING;
        Query otherWords = Queries.all(
                Queries.is("template", Event.OTHER_TEMPLATES), clause.loosened(_words -> Queries.EVERYTHING));
        return Queries.all(FOLDED, Queries.any(otherNumbers, otherWords));
    }

    private static List<String> highlights(Stream<Clause.Words> wanted) {
        return wanted.flatMap(
                        words -> words.wildcards() ? Arrays.stream(words.text().split("\\*")) : Stream.of(words.text()))
                .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    /** The text as a pasted line, without its prefixes. */
    private record Line(Clause.Words message, String template) {
        static Line of(String text) {
            String line = text.replaceFirst("[\r\n]+$", "");
            return new Line(new Clause.Words(Messages.of(line), false), Messages.template(line));
        }

        Query sameTemplate() {
            return Queries.is("template", template);
        }

        Query anywhere() {
            return message.query();
        }

        /** This very message, or the folded event that counts it. */
        Query whole() {
            return message.tokens().isEmpty()
                    ? sameTemplate()
                    : Queries.all(sameTemplate(), Queries.any(FOLDED, anywhere()));
        }
    }
}
