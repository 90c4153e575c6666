package io.jobsift.search.read;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.aggregations.Aggregate;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** A job's output with one line for each template. A day of progress lines is thousands of events, and one line here. */
public final class FoldedLogReader {
    /** OpenSearch pages through collapsed hits only by position, and only this far. */
    public static final int MOST_LINES = 10_000;

    private static final int HOSTS = 64;
    private static final int SAMPLES = 8;
    private static final CursorOrder BY_LINE =
            new CursorOrder(CursorOrder.alphabetical("source"), CursorOrder.rising("line"));
    private static final Map<String, Aggregation> OF_EACH = Map.of(
            "lines", Aggregations.sum("count"),
            "hosts", Aggregations.values("host", HOSTS, Map.of()),
            "samples",
                    Aggregation.of(aggregation -> aggregation.topHits(top -> top.size(SAMPLES)
                            .sort(new CursorOrder(CursorOrder.falling("count"), CursorOrder.falling("line"))
                                    .options()))));

    private final Connection connection;

    FoldedLogReader(Connection connection) {
        this.connection = connection;
    }

    /** Up to {@code count} folded lines after the first {@code skipped}, by the source and number of their first line. */
    public List<FoldedLine> lines(Viewer viewer, String key, int skipped, int count) {
        if (skipped >= MOST_LINES) {
            return List.of();
        }
        Query ofJob = Queries.all(EventSearch.scope(viewer, TimeRange.ALL), Queries.is("key", key));
        List<Event> firsts = CursorOrder.documents(connection.search(
                Index.EVENTS,
                Event.class,
                search -> search.query(ofJob)
                        .collapse(collapse -> collapse.field("template"))
                        .sort(BY_LINE.options())
                        .from(skipped)
                        .size(Math.min(count, MOST_LINES - skipped))));
        if (firsts.isEmpty()) {
            return List.of();
        }
        Query ofPage = Queries.all(
                ofJob,
                Queries.oneOf("template", firsts.stream().map(Event::template).toList()));
        Map<String, Aggregate> results = connection
                .search(
                        Index.EVENTS,
                        Void.class,
                        search -> search.query(ofPage)
                                .size(0)
                                .aggregations("templates", Aggregations.values("template", firsts.size(), OF_EACH)))
                .aggregations();
        Map<String, StringTermsBucket> templates = Aggregations.buckets(results, "templates").stream()
                .collect(Collectors.toMap(StringTermsBucket::key, Function.identity()));
        return firsts.stream()
                .map(first -> fold(first, templates.get(first.template())))
                .toList();
    }

    /** The bucket is absent if retention dropped its events between the two questions. */
    private static FoldedLine fold(Event first, @Nullable StringTermsBucket all) {
        if (all == null) {
            return new FoldedLine(first, first.count(), first.folded(), first.host(), first.rank(), false);
        }
        List<Event> samples = Stream.concat(
                        Stream.of(first),
                        requireNonNull(all.aggregations().get("samples")).topHits().hits().hits().stream()
                                .map(hit -> requireNonNull(hit.source()).to(Event.class)))
                .toList();
        return new FoldedLine(
                first,
                Aggregations.whole(all.aggregations(), "lines"),
                samples.stream()
                        .anyMatch(event -> event.folded() || !event.text().equals(first.text())),
                Aggregations.buckets(all.aggregations(), "hosts").stream()
                        .map(StringTermsBucket::key)
                        .sorted()
                        .toList(),
                samples.stream().flatMap(event -> event.rank().stream()).toList(),
                all.docCount() > SAMPLES);
    }
}
