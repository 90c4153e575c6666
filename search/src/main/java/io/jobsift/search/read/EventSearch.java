package io.jobsift.search.read;

import static java.util.Objects.requireNonNullElse;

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
import io.jobsift.search.language.Completion;
import io.jobsift.search.language.Field;
import io.jobsift.search.language.Interpretation;
import io.jobsift.search.language.QueryParser;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.opensearch.client.opensearch._types.aggregations.Aggregate;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.DateHistogramBucket;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;
import org.opensearch.client.opensearch._types.query_dsl.Query;
import org.opensearch.client.opensearch.core.SearchResponse;

/** Folded messages. */
public final class EventSearch {
    private static final String LINES = "lines";
    private static final Map<String, Aggregation> COUNTING_LINES = Map.of(LINES, Aggregations.sum("count"));
    private static final List<Field> FACETS =
            List.of(Field.JOB, Field.OWNER, Field.HOST, Field.KIND, Field.ROLE, Field.RULE);
    private static final int VALUES_PER_FACET = 8;
    private static final CursorOrder NEWEST_FIRST =
            new CursorOrder(CursorOrder.falling("time"), CursorOrder.falling("line"), CursorOrder.alphabetical("id"));
    private static final CursorOrder BY_LINE = new CursorOrder(
            CursorOrder.alphabetical("source"), CursorOrder.rising("line"), CursorOrder.alphabetical("id"));

    private final Connection connection;

    EventSearch(Connection connection) {
        this.connection = connection;
    }

    public SearchHits search(Viewer viewer, EventQuery query, Paging paging) {
        Interpretation reading = read(viewer, query.text());
        Query scope = scope(viewer, query);
        SearchResponse<Event> response = connection.search(
                Index.EVENTS,
                Event.class,
                search -> NEWEST_FIRST
                        .request(search, paging)
                        .query(Queries.all(scope, reading.query()))
                        .aggregations(COUNTING_LINES));
        Page<Event> page = NEWEST_FIRST.page(response, paging);
        return new SearchHits(
                page,
                Aggregations.whole(response.aggregations(), LINES),
                reading.words(),
                notes(scope, reading, page.total()));
    }

    private List<String> notes(Query scope, Interpretation reading, long hits) {
        List<String> notes = new ArrayList<>();
        long folded = reading.folded() == null
                ? 0
                : Aggregations.whole(aggregate(Queries.all(scope, reading.folded()), COUNTING_LINES), LINES);
        if (folded > 0) {
            notes.add(String.format(
                    Locale.ROOT,
                    "%,d lines here are folded into events that keep the text of only one, so this search"
                            + " may miss or overcount them. \"jobsift logs JOB --grep TEXT\" reads every line.",
                    folded));
        }
        if (hits == 0 && reading.unknownField() != null) {
            notes.add("\"" + reading.unknownField()
                    + "\" is not a field, so it was looked for in the text. The fields are "
                    + String.join(", ", Field.labels()) + ".");
        }
        return notes;
    }

    public Overview overview(Viewer viewer, EventQuery query) {
        Query matching =
                Queries.all(scope(viewer, query), read(viewer, query.text()).query());
        Instant until = requireNonNullElse(query.time().until(), Instant.now());
        Instant since = query.time().since();
        if (since == null) {
            long first = Aggregations.whole(aggregate(matching, Map.of("first", Aggregations.min("time"))), "first");
            since = first == 0 ? until : Instant.ofEpochMilli(first);
        }
        long step = Aggregations.stepSeconds(Duration.between(since, until));
        Map<String, Aggregation> asked =
                new HashMap<>(Map.of("histogram", Aggregations.overTime("time", step, COUNTING_LINES)));
        FACETS.forEach(field -> asked.put(
                field.label(), Aggregations.valuesBy(LINES, field.label(), VALUES_PER_FACET, COUNTING_LINES)));
        Map<String, Aggregate> results = aggregate(matching, asked);
        return new Overview(
                step,
                bars(Aggregations.steps(results, "histogram"), since, until, step),
                FACETS.stream()
                        .map(field -> facet(field, results))
                        .filter(facet -> !facet.values().isEmpty())
                        .toList());
    }

    private static List<Overview.Bar> bars(
            Map<Long, DateHistogramBucket> steps, Instant since, Instant until, long step) {
        List<Overview.Bar> bars = new ArrayList<>();
        for (long start = Aggregations.stepStart(since, step);
                !steps.isEmpty() && start <= until.getEpochSecond();
                start += step) {
            DateHistogramBucket bucket = steps.get(start);
            bars.add(new Overview.Bar(
                    Instant.ofEpochSecond(start),
                    bucket == null ? 0 : Aggregations.whole(bucket.aggregations(), LINES)));
        }
        return bars;
    }

    private static Overview.Facet facet(Field field, Map<String, Aggregate> results) {
        return new Overview.Facet(
                field.label(),
                Aggregations.buckets(results, field.label()).stream()
                        .map(bucket -> new Overview.Value(
                                bucket.key(),
                                Field.term(field.label(), bucket.key()),
                                Aggregations.whole(bucket.aggregations(), LINES)))
                        .toList());
    }

    /** Up to 10 whole queries that go on from what was typed, with a field's name or one of its values. */
    public List<String> complete(Viewer viewer, String typed) {
        return Completion.of(typed, (field, prefix) -> valuesOf(viewer, field, prefix));
    }

    private List<String> valuesOf(Viewer viewer, Field field, String prefix) {
        // An event has several hosts, and only those with the prefix are wanted.
        String pattern = prefix.replaceAll("[^A-Za-z0-9]", "\\\\$0") + ".*";
        Aggregation values = Aggregation.of(aggregation -> aggregation.terms(
                terms -> terms.field(field.label()).size(Completion.MOST).include(include -> include.regexp(pattern))));
        return Aggregations.buckets(aggregate(scope(viewer, TimeRange.ALL), Map.of("values", values)), "values")
                .stream()
                .map(StringTermsBucket::key)
                .toList();
    }

    /** Follows the matches that appear or change from now on. */
    public LiveSearch tail(Viewer viewer, String query) {
        return new LiveSearch(
                connection,
                Queries.all(scope(viewer, TimeRange.ALL), read(viewer, query).query()));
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

    private Interpretation read(Viewer viewer, String text) {
        return Interpretation.of(
                text,
                Instant.now(),
                query -> !connection
                        .search(
                                Index.EVENTS,
                                Void.class,
                                search -> search.query(Queries.all(scope(viewer, TimeRange.ALL), query))
                                        .size(1)
                                        .source(source -> source.fetch(false)))
                        .hits()
                        .hits()
                        .isEmpty());
    }

    private static Query scope(Viewer viewer, EventQuery query) {
        Query scope = scope(viewer, query.time());
        if (query.filter().isBlank()) {
            return scope;
        }
        try {
            return Queries.all(
                    scope,
                    QueryParser.parse(query.filter(), Instant.now()).clause().query());
        } catch (QueryException e) {
            // Without its position, which would be taken for one in the text.
            throw new QueryException("In the filter: " + e.getMessage());
        }
    }

    private static Query scope(Viewer viewer, TimeRange time) {
        return Queries.all(Queries.visibleTo(viewer, "owner"), Queries.within("time", time));
    }

    private Map<String, Aggregate> aggregate(Query query, Map<String, Aggregation> aggregations) {
        return connection
                .search(
                        Index.EVENTS,
                        Void.class,
                        search -> search.query(query).size(0).aggregations(aggregations))
                .aggregations();
    }
}
