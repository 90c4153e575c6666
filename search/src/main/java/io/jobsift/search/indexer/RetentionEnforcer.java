package io.jobsift.search.indexer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.opensearch.client.opensearch._types.Bytes;
import org.opensearch.client.opensearch._types.Refresh;
import org.opensearch.client.opensearch._types.query_dsl.Query;
import org.opensearch.client.opensearch.cat.indices.IndicesRecord;
import org.opensearch.client.opensearch.core.bulk.BulkOperation;
import org.opensearch.client.opensearch.core.search.Hit;
import org.opensearch.client.opensearch.generic.Requests;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Enforces retention with what every OpenSearch has: no lifecycle plugin and no delete-by-query. */
final class RetentionEnforcer {
    private static final Logger LOG = LoggerFactory.getLogger(RetentionEnforcer.class);

    private final Connection connection;
    private final Retention retention;

    RetentionEnforcer(Connection connection, Retention retention) {
        this.connection = connection;
        this.retention = retention;
    }

    /** One day's index; {@code bytes} are those of its primary shards. */
    record Day(String index, LocalDate date, long bytes) {}

    /** Several indexers may do this at once. */
    void enforce(Instant now) {
        dropDays(Index.EVENTS, retention.events(), now);
        dropDays(Index.LOGS, retention.logs(), now);
        TimeRange old = new TimeRange(null, now.minus(retention.reports()));
        deleteAll(Index.JOBS, Queries.within("timing.updated", old));
        deleteAll(Index.INCIDENTS, Queries.within("updated", old));
    }

    static List<Day> pastLimit(List<Day> days, Retention.Limit limit, Instant now) {
        List<Day> newestFirst =
                days.stream().sorted(Comparator.comparing(Day::date).reversed()).toList();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        LocalDate oldestKept = LocalDate.ofInstant(now.minus(limit.age()), ZoneOffset.UTC);
        List<Day> past = new ArrayList<>();
        long bytes = 0;
        for (Day day : newestFirst) {
            bytes += day.bytes();
            boolean newest = !day.date().isBefore(today) || day.equals(newestFirst.get(0));
            if (day.date().isBefore(oldestKept) || (bytes > limit.bytes() && !newest)) {
                past.add(day);
            }
        }
        return past;
    }

    static List<Day> days(Connection connection, Index index) {
        List<Day> days = new ArrayList<>();
        for (IndicesRecord found : connection
                .call(client ->
                        client.cat().indices(cat -> cat.index(index.pattern()).bytes(Bytes.Bytes)))
                .valueBody()) {
            String name = requireNonNull(found.index());
            long bytes = Long.parseLong(requireNonNullElse(found.priStoreSize(), "0"));
            index.dayOf(name).ifPresent(date -> days.add(new Day(name, date, bytes)));
        }
        return days;
    }

    private void dropDays(Index index, Retention.Limit limit, Instant now) {
        for (Day day : pastLimit(days(connection, index), limit, now)) {
            connection.send(
                    Requests.builder()
                            .method("DELETE")
                            .endpoint("/" + day.index())
                            .build(),
                    404);
            LOG.info("Dropped {}, which was past retention", day.index());
        }
    }

    private void deleteAll(Index index, Query old) {
        while (true) {
            List<BulkOperation> deletions = connection
                    .search(
                            index,
                            Void.class,
                            search -> search.query(old)
                                    .size(Paging.LARGEST)
                                    .seqNoPrimaryTerm(true)
                                    .source(source -> source.fetch(false)))
                    .hits()
                    .hits()
                    .stream()
                    .map(RetentionEnforcer::deletion)
                    .toList();
            if (deletions.isEmpty()
                    || connection
                            .call(client -> client.bulk(
                                    bulk -> bulk.operations(deletions).refresh(Refresh.True)))
                            .errors()) {
                return;
            }
        }
    }

    /** It fails, as it should, if the document has changed since it was found. */
    private static BulkOperation deletion(Hit<Void> hit) {
        return BulkOperation.of(operation -> operation.delete(delete ->
                delete.index(hit.index()).id(hit.id()).ifSeqNo(hit.seqNo()).ifPrimaryTerm(hit.primaryTerm())));
    }
}
