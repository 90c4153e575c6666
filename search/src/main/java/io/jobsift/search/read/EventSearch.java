package io.jobsift.search.read;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.language.Clause;
import io.jobsift.search.language.Completion;
import io.jobsift.search.language.Field;
import io.jobsift.search.language.Interpretation;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** Folded messages. */
public final class EventSearch {
    private static final CursorOrder BY_LINE = new CursorOrder(
            CursorOrder.alphabetical("source"), CursorOrder.rising("line"), CursorOrder.alphabetical("id"));

    private final Connection connection;

    EventSearch(Connection connection) {
        this.connection = connection;
    }

    /** A text that finds nothing, or is no valid query, gets a second chance as a fragment of a line. */
    public Matches find(Viewer viewer, EventQuery query) {
        Instant now = Instant.now();
        Interpretation filter = filter(query, now);
        Interpretation meaning;
        try {
            meaning = within(filter, Interpretation.of(query.text(), now, new PrintedBy(viewer)));
        } catch (QueryException e) {
            if (e.position().isEmpty()) {
                throw e;
            }
            return asFragment(viewer, query, filter).orElseThrow(() -> e);
        }
        Settlement.Result settled =
                Settlement.of(connection, viewer, query.time(), meaning.clause(), Settlement.Depth.MESSAGES);
        Matches matches = new Matches(connection, query.time(), meaning, settled, similar(viewer, query.text()));
        boolean found = query.text().isBlank() || settled.confirmed() || exists(settled.indexed());
        return found ? matches : asFragment(viewer, query, filter).orElse(matches);
    }

    private Optional<Matches> asFragment(Viewer viewer, EventQuery query, Interpretation filter) {
        Interpretation meaning = within(filter, Interpretation.ofFragment(query.text()));
        return Optional.of(
                        Settlement.of(connection, viewer, query.time(), meaning.clause(), Settlement.Depth.LONG_LINES))
                .filter(Settlement.Result::confirmed)
                .map(settled -> new Matches(connection, query.time(), meaning, settled, null));
    }

    private static Interpretation filter(EventQuery query, Instant now) {
        try {
            return Interpretation.ofQuery(query.filter(), now);
        } catch (QueryException e) {
            // Without its position, which would be taken for one in the text.
            throw new QueryException("In the filter: " + e.getMessage());
        }
    }

    private static Interpretation within(Interpretation filter, Interpretation text) {
        return new Interpretation(
                new Clause.And(List.of(text.clause(), filter.clause())),
                Stream.concat(text.notes().stream(), filter.notes().stream()).toList(),
                Stream.concat(text.hints().stream(), filter.hints().stream()).toList());
    }

    private @Nullable String similar(Viewer viewer, String text) {
        Interpretation.Line line = Interpretation.Line.of(text);
        return line.hasNumbers() && new PrintedBy(viewer).hasTemplate(line.template())
                ? Field.term(Field.TEMPLATE.label(), line.template())
                : null;
    }

    /** Up to 10 whole queries that go on from what was typed, with a field's name or one of its values. */
    public List<String> complete(Viewer viewer, String typed) {
        return Completion.of(typed, (field, prefix) -> valuesOf(viewer, field, prefix));
    }

    private List<String> valuesOf(Viewer viewer, Field field, String prefix) {
        // An event has several hosts, and only those with the prefix are wanted.
        String pattern = prefix.isEmpty() ? ".+" : prefix.replaceAll("[^A-Za-z0-9]", "\\\\$0") + ".*";
        Aggregation values = Aggregation.of(aggregation -> aggregation.terms(
                terms -> terms.field(field.label()).size(Completion.MOST).include(include -> include.regexp(pattern))));
        return Aggregations.buckets(
                        connection.aggregate(Index.EVENTS, scope(viewer, TimeRange.ALL), Map.of("values", values)),
                        "values")
                .stream()
                .map(StringTermsBucket::key)
                .toList();
    }

    /** A job's events by source and line. */
    public Page<Event> ofJob(Viewer viewer, String key, Paging paging) {
        Query query = Queries.all(scope(viewer, TimeRange.ALL), Queries.is("key", key));
        return BY_LINE.page(
                connection.search(
                        Index.EVENTS,
                        Event.class,
                        search -> BY_LINE.request(search, paging).query(query)),
                paging);
    }

    /** An event without lines has been withdrawn. */
    static Query scope(Viewer viewer, TimeRange time) {
        return Queries.all(
                Queries.visibleTo(viewer, "owner"),
                Queries.within("time", time),
                Queries.not(Queries.is("count", "0")));
    }

    private boolean exists(Query query) {
        return !connection
                .search(
                        Index.EVENTS,
                        Void.class,
                        search -> search.query(query).size(1).source(source -> source.fetch(false)))
                .hits()
                .hits()
                .isEmpty();
    }

    /** At any time, so that a text means the same in every range. */
    private final class PrintedBy implements Interpretation.Printed {
        private final Viewer viewer;

        PrintedBy(Viewer viewer) {
            this.viewer = viewer;
        }

        @Override
        public boolean hasTemplate(String template) {
            return exists(Queries.all(scope(viewer, TimeRange.ALL), Queries.is(Field.TEMPLATE.label(), template)));
        }

        @Override
        public boolean has(Clause text) {
            return Settlement.of(connection, viewer, TimeRange.ALL, text, Settlement.Depth.NUMBERS)
                    .confirmed();
        }
    }
}
