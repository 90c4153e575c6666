package io.jobsift.search.read;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** A search that is followed. It holds no connection, and is for one thread. */
public final class LiveSearch {
    private static final int MOST = 200;
    /** An event shows in searches some time after it is stamped, so each poll looks this far back. */
    private static final Duration OVERLAP = Duration.ofSeconds(30);

    private static final CursorOrder LAST_INDEXED_FIRST = new CursorOrder(
            CursorOrder.falling("indexed"), CursorOrder.falling("line"), CursorOrder.alphabetical("id"));

    private final Connection connection;
    private final Query query;
    private Instant since = Instant.now();
    private Map<String, Long> versions = Map.of();

    LiveSearch(Connection connection, Query query) {
        this.connection = connection;
        this.query = query;
    }

    /** The events that are new or have a new count since the last call, oldest first; of a flood, the newest 200. */
    public List<Event> poll() {
        Instant now = Instant.now();
        Query recent = Queries.all(query, Queries.within("indexed", new TimeRange(since, null)));
        List<Event> found = CursorOrder.documents(connection.search(
                Index.EVENTS,
                Event.class,
                search ->
                        search.query(recent).sort(LAST_INDEXED_FIRST.options()).size(MOST)));
        List<Event> changed = new ArrayList<>(found);
        changed.removeIf(event -> event.version() <= versions.getOrDefault(event.id(), -1L));
        Collections.reverse(changed);
        versions = found.stream().collect(Collectors.toMap(Event::id, Event::version, Math::max));
        since = Collections.max(List.of(since, now.minus(OVERLAP)));
        return changed;
    }
}
