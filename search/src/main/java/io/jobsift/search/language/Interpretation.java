package io.jobsift.search.language;

import io.jobsift.search.client.QueryException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * What typed text is taken to mean. Nobody should have to say whether it is a query or a pasted line, so where the two
 * readings differ, what jobs have printed decides.
 *
 * @param notes what to say with the answer
 * @param hints what to say as well if nothing is found
 */
public record Interpretation(Clause clause, List<String> notes, List<String> hints) {
    /** A shorter text with operators may have a message's template by chance. */
    private static final int FEWEST_WORDS_OF_A_TEMPLATE = 4;

    /** What the viewer's jobs have printed. */
    public interface Printed {
        boolean hasTemplate(String template);

        boolean has(Clause text);
    }

    /** A typed text as a pasted line. */
    public record Line(String message, String template) {
        public static Line of(String typed) {
            String line = typed.replace('\n', ' ');
            return new MessageReader()
                    .read(line)
                    .filter(tally -> !tally.text().isBlank())
                    .map(tally -> new Line(tally.text(), tally.template()))
                    .orElseGet(() -> new Line(line.strip(), line.strip()));
        }

        public boolean hasNumbers() {
            return !message.equals(template);
        }
    }

    /** Throws {@link QueryException} for a text that is no query, and that no job printed. */
    public static Interpretation of(String text, Instant now, Printed printed) {
        QueryParser.checkLength(text);
        if (text.isBlank()) {
            return ofQuery(text, now);
        }
        Line line = Line.of(text);
        QueryParser.Parsed parsed;
        try {
            parsed = QueryParser.parse(text, now);
        } catch (QueryException e) {
            if (printed.hasTemplate(line.template()) || printed.has(PrintedText.ofWholeWords(line.message()))) {
                return ofText(line.message(), List.of());
            }
            throw e;
        }
        return parsed.hasSyntax() ? ofSyntax(text, parsed, line, printed) : ofWords(text, parsed, line, printed);
    }

    /** In the query language alone. */
    public static Interpretation ofQuery(String text, Instant now) {
        return of(QueryParser.parse(text, now));
    }

    /** The last resort for a text that finds nothing: a part of a line that may begin and end inside words. */
    public static Interpretation ofFragment(String text) {
        QueryParser.checkLength(text);
        return new Interpretation(
                PrintedText.fragment(Line.of(text).message()),
                List.of("This was found only as part of a longer line, and so was taken for text."),
                List.of());
    }

    private static Interpretation of(QueryParser.Parsed parsed) {
        return new Interpretation(parsed.clause(), parsed.doubts(), parsed.hints());
    }

    private static Interpretation ofSyntax(String text, QueryParser.Parsed parsed, Line line, Printed printed) {
        // Many programs print "rank:0", and that must not take the field away from everybody.
        if (parsed.clause().terms(true).findAny().isEmpty() && !parsed.hasSpacedField()) {
            return of(parsed);
        }
        boolean fieldInPrefix = parsed.firstField() >= 0 && parsed.firstField() < text.indexOf(line.message());
        PrintedText asText = PrintedText.ofWholeWords(fieldInPrefix ? text.strip() : line.message());
        boolean sameTemplate = !fieldInPrefix
                && asText.tokens.size() >= FEWEST_WORDS_OF_A_TEMPLATE
                && printed.hasTemplate(line.template());
        return sameTemplate || printed.has(asText)
                ? ofText(
                        asText.text,
                        List.of(
                                "A job printed such a text, so it was taken for text. To have it read as a query, put it in brackets."))
                : of(parsed);
    }

    private static Interpretation ofWords(String text, QueryParser.Parsed parsed, Line line, Printed printed) {
        Clause words = parsed.clause();
        // As single words in any order, "step 5 loss 0.5" would also find "step 7 loss 0.5".
        if (words instanceof Clause.And && line.hasNumbers() && printed.hasTemplate(line.template())) {
            return ofText(line.message(), List.of());
        }
        // It may begin with a line's prefix, which is in no event's text, or hold marks that were taken for wildcards.
        boolean differs = !line.message().equals(text.strip())
                || text.indexOf('?') >= 0
                || (words instanceof Clause.And && text.indexOf('*') >= 0);
        return new Interpretation(
                differs ? new Clause.Or(List.of(words, PrintedText.ofWholeWords(line.message()))) : words,
                List.of(),
                Stream.concat(parsed.doubts().stream(), parsed.hints().stream()).toList());
    }

    private static Interpretation ofText(String message, List<String> notes) {
        return new Interpretation(PrintedText.ofWholeWords(message), notes, List.of());
    }
}
