package io.jobsift.search.client;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.json.JsonData;
import org.opensearch.client.opensearch._types.FieldValue;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** OpenSearch's queries as typed objects. No text of a person's or a job's is ever parsed by OpenSearch. */
public final class Queries {
    public static final Query EVERYTHING = Query.of(query -> query.matchAll(all -> all));
    public static final Query NOTHING = Query.of(query -> query.matchNone(none -> none));

    private Queries() {}

    public static Query visibleTo(Viewer viewer, String ownerField) {
        return viewer instanceof Viewer.User user ? is(ownerField, user.name()) : EVERYTHING;
    }

    public static Query all(Query... parts) {
        return all(List.of(parts));
    }

    public static Query all(List<Query> parts) {
        return Query.of(query -> query.bool(bool -> bool.filter(parts)));
    }

    public static Query any(Query... parts) {
        return any(List.of(parts));
    }

    public static Query any(List<Query> parts) {
        return parts.isEmpty()
                ? NOTHING
                : Query.of(query -> query.bool(bool -> bool.should(parts).minimumShouldMatch("1")));
    }

    public static Query not(Query part) {
        return Query.of(query -> query.bool(bool -> bool.mustNot(part)));
    }

    public static Query is(String field, String value) {
        return Query.of(query -> query.term(term -> term.field(field).value(FieldValue.of(value))));
    }

    /** Everything, if there is no value. */
    public static Query isIfGiven(String field, @Nullable String value) {
        return value == null ? EVERYTHING : is(field, value);
    }

    public static Query oneOf(String field, Collection<String> values) {
        List<FieldValue> terms = values.stream().map(FieldValue::of).toList();
        return Query.of(query -> query.terms(any -> any.field(field).terms(listed -> listed.value(terms))));
    }

    /** {@code *} is any text, {@code ?} one character, and a backslash escapes. */
    public static Query wildcard(String field, String pattern) {
        return Query.of(
                query -> query.wildcard(wildcard -> wildcard.field(field).value(pattern)));
    }

    /** As a person fills in a filter: in any case, with stray spaces, and {@code *} for any text. Null is everything. */
    public static Query like(String field, @Nullable String pattern) {
        if (pattern == null) {
            return EVERYTHING;
        }
        String escaped = pattern.strip().replace("\\", "\\\\").replace("?", "\\?");
        return Query.of(query ->
                query.wildcard(wildcard -> wildcard.field(field).value(escaped).caseInsensitive(true)));
    }

    public static Query exists(String field) {
        return Query.of(query -> query.exists(exists -> exists.field(field)));
    }

    /** The text's words next to each other. A text without words matches nothing. */
    public static Query phrase(String field, String text) {
        return Query.of(query -> query.matchPhrase(phrase -> phrase.field(field).query(text)));
    }

    /** Both ends are inclusive, and null leaves one open. */
    public static Query between(String field, @Nullable Long least, @Nullable Long most) {
        if (least == null && most == null) {
            return EVERYTHING;
        }
        if (least != null && most != null && least > most) {
            return NOTHING;
        }
        return Query.of(query -> query.range(range -> range.field(field)
                .gte(least == null ? null : JsonData.of(least))
                .lte(most == null ? null : JsonData.of(most))));
    }

    public static Query within(String field, TimeRange time) {
        Instant since = time.since();
        Instant until = time.until();
        if (since == null && until == null) {
            return EVERYTHING;
        }
        return Query.of(query -> query.range(range -> range.field(field)
                .format("epoch_millis")
                .gte(since == null ? null : JsonData.of(since.toEpochMilli()))
                .lt(until == null ? null : JsonData.of(until.toEpochMilli()))));
    }
}
