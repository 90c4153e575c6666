package io.jobsift.search.language;

import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** A parsed query. */
public sealed interface Clause {
    Query query();

    /** The same with the wanted words taken more loosely. */
    default Query loosened(Function<Words, Query> loosely) {
        return query();
    }

    /** The words and phrases that a hit may hold. */
    default Stream<Words> wanted() {
        return Stream.empty();
    }

    record And(List<Clause> parts) implements Clause {
        @Override
        public Query query() {
            return Queries.all(parts.stream().map(Clause::query).toList());
        }

        @Override
        public Query loosened(Function<Words, Query> loosely) {
            return Queries.all(
                    parts.stream().map(part -> part.loosened(loosely)).toList());
        }

        @Override
        public Stream<Words> wanted() {
            return parts.stream().flatMap(Clause::wanted);
        }
    }

    record Or(List<Clause> parts) implements Clause {
        @Override
        public Query query() {
            return Queries.any(parts.stream().map(Clause::query).toList());
        }

        @Override
        public Query loosened(Function<Words, Query> loosely) {
            return Queries.any(
                    parts.stream().map(part -> part.loosened(loosely)).toList());
        }

        @Override
        public Stream<Words> wanted() {
            return parts.stream().flatMap(Clause::wanted);
        }
    }

    record Not(Clause part) implements Clause {
        @Override
        public Query query() {
            return Queries.not(part.query());
        }
    }

    /** Words of the text, next to each other; with wildcards, anywhere in it. */
    record Words(String text, boolean wildcards) implements Clause {
        /** What the index's tokenizer splits on, but for {@code *}. */
        private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\p{javaWhitespace}\\p{P}\\p{S}&&[^*]]+");

        private static final Pattern DIGIT = Pattern.compile("[0-9]");

        List<String> tokens() {
            return BETWEEN_WORDS
                    .splitAsStream(wildcards ? text : text.replace('*', ' '))
                    .filter(token -> !token.replace("*", "").isEmpty())
                    .map(token -> token.toLowerCase(Locale.ROOT))
                    .toList();
        }

        boolean hasNumber() {
            return DIGIT.matcher(text).find();
        }

        @Override
        public Query query() {
            return wildcards ? each(tokens().stream()) : Queries.phrase(Field.TEXT.label(), text);
        }

        @Override
        public Query loosened(Function<Words, Query> loosely) {
            return loosely.apply(this);
        }

        /** What all variants of a template that has a match must match. */
        Query ignoringNumbers() {
            return hasNumber()
                    ? each(tokens().stream()
                            .filter(token -> !DIGIT.matcher(token).find())
                            .distinct()
                            .limit(QueryParser.MOST_TERMS))
                    : query();
        }

        private static Query each(Stream<String> tokens) {
            return Queries.all(
                    tokens.map(token -> Queries.like(Field.TEXT.label(), token)).toList());
        }

        @Override
        public Stream<Words> wanted() {
            return Stream.of(this);
        }
    }

    record Is(Field field, String value, boolean wildcards) implements Clause {
        @Override
        public Query query() {
            return wildcards ? Queries.like(field.label(), value) : Queries.is(field.label(), value);
        }
    }

    record Exists(Field field) implements Clause {
        @Override
        public Query query() {
            return field == Field.TEXT ? Queries.EVERYTHING : Queries.exists(field.label());
        }
    }

    /** Both ends are inclusive, and null leaves one open. Times are epoch milliseconds. */
    record Between(
            Field field, @Nullable Long least, @Nullable Long most) implements Clause {
        @Override
        public Query query() {
            if (field == Field.TIME) {
                return least != null && most != null && least > most
                        ? Queries.NOTHING
                        : Queries.within(
                                field.label(),
                                new TimeRange(
                                        least == null ? null : Instant.ofEpochMilli(least),
                                        most == null ? null : Instant.ofEpochMilli(most + 1)));
            }
            return Queries.between(field.label(), least, most);
        }
    }
}
