package io.jobsift.search.client;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.opensearch.client.opensearch._types.SortOrder;
import org.opensearch.client.opensearch._types.aggregations.Aggregate;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.DateHistogramBucket;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;

/** Builds and reads aggregations. A search of no index at all returns none, which reads as empty here. */
public final class Aggregations {
    private static final long DAY = 86_400;
    private static final List<Long> ROUND_SECONDS =
            List.of(1L, 5L, 10L, 30L, 60L, 300L, 600L, 1800L, 3600L, 10_800L, 21_600L, 43_200L, DAY);
    private static final long MOST_STEPS = 60;
    private static final int VALUES_PER_SHARD = 10_000;
    private static final int FINEST_CARDINALITY = 40_000;

    private Aggregations() {}

    public static Aggregation sum(String field) {
        return Aggregation.of(aggregation -> aggregation.sum(sum -> sum.field(field)));
    }

    public static Aggregation min(String field) {
        return Aggregation.of(aggregation -> aggregation.min(min -> min.field(field)));
    }

    public static Aggregation max(String field) {
        return Aggregation.of(aggregation -> aggregation.max(max -> max.field(field)));
    }

    /** The most frequent values. */
    public static Aggregation values(String field, int size, Map<String, Aggregation> ofEach) {
        return Aggregation.of(aggregation ->
                aggregation.terms(terms -> terms.field(field).size(size)).aggregations(ofEach));
    }

    /** The values for which {@code measure}, one of {@code ofEach}, is largest. */
    public static Aggregation valuesBy(String measure, String field, int size, Map<String, Aggregation> ofEach) {
        return Aggregation.of(aggregation -> aggregation
                .terms(terms -> terms.field(field)
                        .size(size)
                        .shardSize(VALUES_PER_SHARD)
                        .order(List.of(Map.of(measure, SortOrder.Desc), Map.of("_count", SortOrder.Desc))))
                .aggregations(ofEach));
    }

    public static Aggregation overTime(String field, long stepSeconds, Map<String, Aggregation> ofEach) {
        return Aggregation.of(aggregation -> aggregation
                .dateHistogram(histogram -> histogram
                        .field(field)
                        .fixedInterval(step -> step.time(stepSeconds + "s"))
                        .minDocCount(1))
                .aggregations(ofEach));
    }

    /** A round step that cuts the span into at most 60. */
    public static long stepSeconds(Duration span) {
        long least = span.toSeconds() / MOST_STEPS;
        return ROUND_SECONDS.stream().filter(step -> step >= least).findFirst().orElse((least / DAY + 1) * DAY);
    }

    /** Where the step that holds the time begins, in epoch seconds. */
    public static long stepStart(Instant time, long stepSeconds) {
        return Math.floorDiv(time.getEpochSecond(), stepSeconds) * stepSeconds;
    }

    /** A sum, minimum or maximum; 0 of no documents. */
    public static double number(Map<String, Aggregate> results, String name) {
        Aggregate result = results.get(name);
        if (result == null) {
            return 0;
        }
        Double value = result.isSum()
                ? result.sum().value()
                : result.isMin() ? result.min().value() : result.max().value();
        return value == null ? 0 : value;
    }

    public static long whole(Map<String, Aggregate> results, String name) {
        return Math.round(number(results, name));
    }

    public static List<StringTermsBucket> buckets(Map<String, Aggregate> results, String name) {
        Aggregate result = results.get(name);
        return result == null ? List.of() : result.sterms().buckets().array();
    }

    public static Optional<String> commonest(Map<String, Aggregate> results, String name) {
        return buckets(results, name).stream().findFirst().map(StringTermsBucket::key);
    }

    /** By the epoch second at which each step begins. */
    public static Map<Long, DateHistogramBucket> steps(Map<String, Aggregate> results, String name) {
        Aggregate result = results.get(name);
        return result == null
                ? Map.of()
                : result.dateHistogram().buckets().array().stream()
                        .collect(Collectors.toMap(
                                bucket -> TimeUnit.MILLISECONDS.toSeconds(bucket.key()), Function.identity()));
    }

    /** Exactly these values. Since every shard reports all of them, what is summed for each is exact. */
    public static Aggregation valuesAmong(String field, Collection<String> values, Map<String, Aggregation> ofEach) {
        return Aggregation.of(aggregation -> aggregation
                .terms(terms ->
                        terms.field(field).size(values.size()).include(include -> include.terms(List.copyOf(values))))
                .aggregations(ofEach));
    }

    /** How many values there are. Beyond some thousands it is an estimate. */
    public static Aggregation distinct(String field) {
        return Aggregation.of(aggregation ->
                aggregation.cardinality(count -> count.field(field).precisionThreshold(FINEST_CARDINALITY)));
    }

    public static long distinct(Map<String, Aggregate> results, String name) {
        Aggregate result = results.get(name);
        return result == null ? 0 : result.cardinality().value();
    }
}
