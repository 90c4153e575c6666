package io.jobsift.search.indexer;

import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.SearchAccess;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** How long OpenSearch really keeps raw logs: a busy site reaches the limit on their size before that on their age. */
public final class RetentionForecast {
    /** A few old logs that were shipped at once are no rate. */
    private static final Duration SHORTEST_SPAN = Duration.ofHours(1);

    private RetentionForecast() {}

    /** At the rate at which the stored logs came; empty while they are less than an hour old. */
    public static Optional<Duration> logsKeptFor(SearchAccess access, Retention.Limit limit, Instant now) {
        try (Connection connection = new Connection(access, Connection.READS_WITHIN)) {
            long first = Aggregations.whole(
                    connection.aggregate(Index.LOGS, Queries.EVERYTHING, Map.of("first", Aggregations.min("time"))),
                    "first");
            long bytes = RetentionEnforcer.days(connection, Index.LOGS).stream()
                    .mapToLong(RetentionEnforcer.Day::bytes)
                    .sum();
            return first == 0
                    ? Optional.empty()
                    : keptFor(bytes, Duration.between(Instant.ofEpochMilli(first), now), limit);
        }
    }

    static Optional<Duration> keptFor(long bytes, Duration span, Retention.Limit limit) {
        if (span.compareTo(SHORTEST_SPAN) < 0) {
            return Optional.empty();
        }
        double seconds = (double) span.toSeconds() * limit.bytes() / Math.max(1, bytes);
        return Optional.of(
                Duration.ofSeconds((long) Math.min(seconds, (double) limit.age().toSeconds())));
    }
}
