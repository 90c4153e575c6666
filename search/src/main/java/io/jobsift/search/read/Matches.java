package io.jobsift.search.read;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.language.Interpretation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.FieldValue;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch.core.SearchResponse;

/** All that one search has found, to page through and to count. */
public final class Matches {
    static final String LINES = "lines";
    static final Map<String, Aggregation> COUNTING_LINES = Map.of(LINES, Aggregations.sum("count"));
    static final CursorOrder NEWEST_FIRST =
            new CursorOrder(CursorOrder.falling("time"), CursorOrder.falling("line"), CursorOrder.alphabetical("id"));

    private final Connection connection;
    private final TimeRange time;
    private final Interpretation meaning;
    private final Settlement.Result settled;
    private final @Nullable String similar;

    Matches(
            Connection connection,
            TimeRange time,
            Interpretation meaning,
            Settlement.Result settled,
            @Nullable String similar) {
        this.connection = connection;
        this.time = time;
        this.meaning = meaning;
        this.settled = settled;
        this.similar = similar;
    }

    public SearchHits hits(Paging paging) {
        SearchResponse<Event> response = connection.search(
                Index.EVENTS,
                Event.class,
                search -> NEWEST_FIRST
                        .request(search, paging)
                        .query(settled.indexed())
                        .aggregations(COUNTING_LINES));
        Page<Event> page = NEWEST_FIRST.page(
                response,
                paging,
                settled.recounted(),
                event -> List.of(
                        FieldValue.of(event.time().toEpochMilli()),
                        FieldValue.of(event.line()),
                        FieldValue.of(event.id())));
        long lines = Aggregations.whole(response.aggregations(), LINES)
                + settled.recounted().stream().mapToLong(Event::count).sum();
        return new SearchHits(page, lines, meaning.clause().words(), notes(page.total()), similar);
    }

    /** With up to so many values of each facet. */
    public Overview overview(int values) {
        return new OverviewCounter(connection, settled).count(time, values);
    }

    private List<String> notes(long hits) {
        List<String> notes = new ArrayList<>(meaning.notes());
        if (settled.unsettledLines() > 0) {
            notes.add(String.format(
                    Locale.ROOT,
                    "%,d lines could not be checked one by one, so this answer may miss or overcount them. They are more than"
                            + " one search reads, or their raw log is past retention. Narrow the time, or name a job.",
                    settled.unsettledLines()));
        }
        if (hits == 0) {
            notes.addAll(meaning.hints());
        }
        return notes;
    }
}
