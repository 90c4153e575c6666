package io.jobsift.search.language;

import io.jobsift.search.client.QueryException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The forms of KQL and Lucene that the language lacks. Taken for words, they would find nothing or the wrong lines. */
enum Unsupported {
    FUZZY(
            "(?<=\\p{L})~[\\d.]*$|^~[\\d.]*$",
            "Fuzzy and proximity searches (~) are not supported. Use * or ?, or put the text in quotes."),
    BOOST(
            "(?<=\\p{L})\\^[\\d.]+$|^\\^[\\d.]+$",
            "Boosts (^) are not supported, since hits come newest first. Remove it, or put the text in quotes."),
    REGEX(
            "^/(?=.*(?:[\\[(|+\\\\]|\\.[*?])).*/$",
            "Regular expressions are not supported. Use * or ?, or put the text in quotes."),
    NESTED("(?<=[\\w.]:)\\{", "Nested fields are not supported. Write field:value, or put the text in quotes."),
    FIELD_PATTERN(
            "^(?=[\\w.]*+\\\\?\\*[\\w.]*+:)",
            "A field's name takes no wildcard. Name the field, or put the text in quotes."),
    HALF_AN_OPERATOR("^[|&]$", "Write \"or\" or || for either and \"and\" or && for both, or put the text in quotes.");

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern form;

    private final String message;

    Unsupported(String form, String message) {
        this.form = Pattern.compile(form);
        this.message = message;
    }

    /** Throws {@link QueryException} if the word, which begins at {@code start} in its query, has one of the forms. */
    static void refuse(String word, int start) {
        for (Unsupported each : values()) {
            Matcher found = each.form.matcher(word);
            if (found.find()) {
                throw new QueryException(each.message, start + found.start());
            }
        }
    }
}
