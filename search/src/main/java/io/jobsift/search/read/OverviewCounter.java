package io.jobsift.search.read;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.language.Field;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.opensearch.client.opensearch._types.aggregations.Aggregate;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;

/** Counts a search's lines over time and by field: those of the index's events, and those that were recounted. */
final class OverviewCounter {
    private static final List<Field> FACETS =
            List.of(Field.JOB, Field.OWNER, Field.HOST, Field.KIND, Field.ROLE, Field.RULE);
    private static final String HISTOGRAM = "histogram";
    private static final String DISTINCT = "distinct-";

    private final Connection connection;
    private final Settlement.Result settled;

    OverviewCounter(Connection connection, Settlement.Result settled) {
        this.connection = connection;
        this.settled = settled;
    }

    /** Each day's index knows only its own leaders, so a first request finds them and a second counts them everywhere. */
    Overview count(TimeRange time, int values) {
        Map<String, Aggregation> asked = new HashMap<>(Map.of("first", Aggregations.min("time")));
        for (Field field : FACETS) {
            asked.put(
                    field.label(),
                    Aggregations.valuesBy(Matches.LINES, field.label(), values + 1, Matches.COUNTING_LINES));
            asked.put(DISTINCT + field.label(), Aggregations.distinct(field.label()));
        }
        Map<String, Aggregate> leaders = connection.aggregate(Index.EVENTS, settled.indexed(), asked);
        Instant until = requireNonNullElse(time.until(), Instant.now());
        Instant since = requireNonNullElse(time.since(), first(Aggregations.whole(leaders, "first"), until));
        long step = Aggregations.stepSeconds(Duration.between(since, until));
        Map<String, Aggregation> exactly =
                new HashMap<>(Map.of(HISTOGRAM, Aggregations.overTime("time", step, Matches.COUNTING_LINES)));
        for (Field field : FACETS) {
            Set<String> candidates = new HashSet<>(recounted(field).keySet());
            Aggregations.buckets(leaders, field.label()).forEach(bucket -> candidates.add(bucket.key()));
            if (!candidates.isEmpty()) {
                exactly.put(field.label(), Aggregations.valuesAmong(field.label(), candidates, Matches.COUNTING_LINES));
            }
        }
        Map<String, Aggregate> counts = connection.aggregate(Index.EVENTS, settled.indexed(), exactly);
        return new Overview(
                step,
                bars(counts, since, until, step),
                FACETS.stream()
                        .map(field ->
                                facet(field, counts, Aggregations.distinct(leaders, DISTINCT + field.label()), values))
                        .filter(facet -> !facet.values().isEmpty())
                        .toList());
    }

    private Instant first(long firstIndexed, Instant until) {
        return Stream.concat(
                        settled.recounted().stream().map(Event::time),
                        Stream.of(firstIndexed == 0 ? until : Instant.ofEpochMilli(firstIndexed)))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    private List<Overview.Bar> bars(Map<String, Aggregate> counts, Instant since, Instant until, long step) {
        Map<Long, Long> lines = new HashMap<>();
        Aggregations.steps(counts, HISTOGRAM)
                .forEach((start, bucket) -> lines.put(start, Aggregations.whole(bucket.aggregations(), Matches.LINES)));
        settled.recounted()
                .forEach(event -> lines.merge(Aggregations.stepStart(event.time(), step), event.count(), Long::sum));
        return LongStream.iterate(
                        Aggregations.stepStart(since, step),
                        start -> !lines.isEmpty() && start <= until.getEpochSecond(),
                        start -> start + step)
                .mapToObj(start -> new Overview.Bar(Instant.ofEpochSecond(start), lines.getOrDefault(start, 0L)))
                .toList();
    }

    private Overview.Facet facet(Field field, Map<String, Aggregate> counts, long distinctInIndex, int values) {
        Map<String, Long> lines = recounted(field);
        List<StringTermsBucket> indexed = Aggregations.buckets(counts, field.label());
        indexed.forEach(bucket ->
                lines.merge(bucket.key(), Aggregations.whole(bucket.aggregations(), Matches.LINES), Long::sum));
        long unlisted = Math.max(0, distinctInIndex - indexed.size());
        // A kernel's line that joined no job has an empty one.
        lines.remove("");
        return new Overview.Facet(
                field.label(),
                lines.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                        .limit(values)
                        .map(value -> new Overview.Value(
                                value.getKey(), Field.term(field.label(), value.getKey()), value.getValue()))
                        .toList(),
                lines.size() + unlisted);
    }

    private Map<String, Long> recounted(Field field) {
        Map<String, Long> lines = new HashMap<>();
        settled.recounted()
                .forEach(event -> field.names(event).forEach(name -> lines.merge(name, event.count(), Long::sum)));
        return lines;
    }
}
