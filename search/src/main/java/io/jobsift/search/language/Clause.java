package io.jobsift.search.language;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** A parsed query. It can be put to the index, and to one event. */
public sealed interface Clause
        permits Clause.And, Clause.Or, Clause.Not, Clause.Is, Clause.Exists, Clause.Between, TextTerm {
    /** The functions say what to ask the index for a text that is wanted, and for one that is excluded. */
    Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded);

    boolean matches(Event event);

    /** A quick test of a raw line in lower case, which no line with a matching message fails. */
    default boolean mayMatchLine(String line) {
        return true;
    }

    default Stream<TextTerm> terms(boolean excludedToo) {
        return Stream.empty();
    }

    /** What to mark in a hit, in lower case. */
    default List<String> words() {
        return terms(false).flatMap(TextTerm::highlights).distinct().toList();
    }

    record And(List<Clause> parts) implements Clause {
        @Override
        public Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded) {
            return Queries.all(
                    parts.stream().map(part -> part.query(wanted, excluded)).toList());
        }

        @Override
        public boolean matches(Event event) {
            return parts.stream().allMatch(part -> part.matches(event));
        }

        @Override
        public boolean mayMatchLine(String line) {
            return parts.stream().allMatch(part -> part.mayMatchLine(line));
        }

        @Override
        public Stream<TextTerm> terms(boolean excludedToo) {
            return parts.stream().flatMap(part -> part.terms(excludedToo));
        }
    }

    record Or(List<Clause> parts) implements Clause {
        @Override
        public Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded) {
            return Queries.any(
                    parts.stream().map(part -> part.query(wanted, excluded)).toList());
        }

        @Override
        public boolean matches(Event event) {
            return parts.stream().anyMatch(part -> part.matches(event));
        }

        @Override
        public boolean mayMatchLine(String line) {
            return parts.stream().anyMatch(part -> part.mayMatchLine(line));
        }

        @Override
        public Stream<TextTerm> terms(boolean excludedToo) {
            return parts.stream().flatMap(part -> part.terms(excludedToo));
        }
    }

    record Not(Clause part) implements Clause {
        @Override
        public Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded) {
            return Queries.not(part.query(excluded, wanted));
        }

        @Override
        public boolean matches(Event event) {
            return !part.matches(event);
        }

        @Override
        public Stream<TextTerm> terms(boolean excludedToo) {
            return excludedToo ? part.terms(true) : Stream.empty();
        }
    }

    /** With wildcards, the value is a {@link Glob}. */
    record Is(Field field, String value, boolean wildcards) implements Clause {
        @Override
        public Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded) {
            return wildcards ? Queries.wildcard(field.label(), value) : Queries.is(field.label(), value);
        }

        @Override
        public boolean matches(Event event) {
            return field.names(event).anyMatch(name -> wildcards ? Glob.matches(value, name) : name.equals(value));
        }
    }

    record Exists(Field field) implements Clause {
        @Override
        public Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded) {
            return field == Field.TEXT ? Queries.EVERYTHING : Queries.exists(field.label());
        }

        @Override
        public boolean matches(Event event) {
            return field.names(event).findAny().isPresent() || field.reaches(event, Long.MIN_VALUE, Long.MAX_VALUE);
        }
    }

    /** Both ends are inclusive, and null leaves one open. Times are epoch milliseconds. */
    record Between(
            Field field, @Nullable Long least, @Nullable Long most) implements Clause {
        @Override
        public Query query(Function<TextTerm, Query> wanted, Function<TextTerm, Query> excluded) {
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

        @Override
        public boolean matches(Event event) {
            return field.reaches(
                    event, requireNonNullElse(least, Long.MIN_VALUE), requireNonNullElse(most, Long.MAX_VALUE));
        }
    }
}
