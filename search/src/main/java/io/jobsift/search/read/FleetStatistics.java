package io.jobsift.search.read;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.template.Messages;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.DateHistogramBucket;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;
import org.opensearch.client.opensearch._types.query_dsl.Query;
import org.opensearch.client.opensearch.core.SearchResponse;

/** Failures across jobs. */
public final class FleetStatistics {
    private static final int HOSTS = 40;
    private static final int LISTED = 10;
    private static final int MOST_GUESSES = 2000;
    private static final String HOURS = "hours";
    private static final Map<String, Aggregation> SUMMING_HOURS = Map.of(HOURS, Aggregations.sum("node_hours"));
    private static final CursorOrder LATEST_FIRST = new CursorOrder(CursorOrder.falling("active"));

    private final Connection connection;

    FleetStatistics(Connection connection) {
        this.connection = connection;
    }

    /** The 40 worst hosts in at most about 60 columns. An open range means the last day. */
    public HeatMap heatMap(Viewer viewer, TimeRange time) {
        Instant until = requireNonNullElse(
                time.until(), Collections.max(List.of(Instant.now(), requireNonNullElse(time.since(), Instant.EPOCH))));
        Instant since = requireNonNullElse(time.since(), until.minus(Duration.ofDays(1)));
        long step = Aggregations.stepSeconds(Duration.between(since, until));
        long start = Aggregations.stepStart(since, step);
        int columns = (int) ((Aggregations.stepStart(until, step) - start) / step) + 1;
        Aggregation hosts = Aggregations.values(
                "cause.hosts", HOSTS, Map.of("time", Aggregations.overTime("active", step, Map.of())));
        List<HeatMap.Row> rows = new ArrayList<>();
        for (StringTermsBucket host : ofFailedJobs(viewer, new TimeRange(since, until), hosts)) {
            Map<Long, DateHistogramBucket> steps = Aggregations.steps(host.aggregations(), "time");
            rows.add(new HeatMap.Row(
                    host.key(),
                    IntStream.range(0, columns)
                            .mapToObj(column -> Optional.ofNullable(steps.get(start + column * step))
                                    .map(DateHistogramBucket::docCount)
                                    .orElse(0L))
                            .toList()));
        }
        return new HeatMap(Instant.ofEpochSecond(start), step, columns, rows);
    }

    /** The 10 causes that cost the most node-hours. */
    public List<CauseCost> topCauses(Viewer viewer, TimeRange time) {
        Aggregation causes = Aggregations.valuesBy(
                HOURS,
                "cause.rule",
                LISTED,
                Map.of(
                        HOURS,
                        Aggregations.sum("node_hours"),
                        "title",
                        Aggregations.values("cause.title", 1, Map.of()),
                        "kind",
                        Aggregations.values("cause.kind", 1, Map.of())));
        return ofFailedJobs(viewer, time, causes).stream()
                .map(cause -> new CauseCost(
                        cause.key(),
                        Aggregations.commonest(cause.aggregations(), "title").orElse(cause.key()),
                        Aggregations.commonest(cause.aggregations(), "kind")
                                .flatMap(CauseKind::ofLabel)
                                .orElse(null),
                        cause.docCount(),
                        Aggregations.number(cause.aggregations(), HOURS)))
                .toList();
    }

    public LossReport losses(Viewer viewer, TimeRange time) {
        return new LossReport(
                cost(jobs(viewer, time)),
                cost(failedJobs(viewer, time)),
                topCauses(viewer, time),
                shares(viewer, time, "owner"),
                shares(viewer, time, "cause.hosts"),
                unexplained(viewer, time));
    }

    private LossReport.Cost cost(Query jobs) {
        SearchResponse<Void> response = connection.search(
                Index.JOBS,
                Void.class,
                search -> search.query(jobs)
                        .size(0)
                        .trackTotalHits(total -> total.enabled(true))
                        .aggregations(SUMMING_HOURS));
        return new LossReport.Cost(
                requireNonNull(response.hits().total()).value(), Aggregations.number(response.aggregations(), HOURS));
    }

    private List<LossReport.Share> shares(Viewer viewer, TimeRange time, String field) {
        return ofFailedJobs(viewer, time, Aggregations.valuesBy(HOURS, field, LISTED, SUMMING_HOURS)).stream()
                .map(share -> new LossReport.Share(
                        share.key(), share.docCount(), Aggregations.number(share.aggregations(), HOURS)))
                .toList();
    }

    /** The parts of a stored report that tell one guess from another. */
    private record Guess(String key, String job, double nodeHours, Cause cause) {
        private record Cause(String text, boolean guess) {}
    }

    /** Reports that were stored before the index had {@code cause.guess} can only be told by reading them. */
    private List<LossReport.Unexplained> unexplained(Viewer viewer, TimeRange time) {
        Query guessed = Queries.all(
                failedJobs(viewer, time),
                Queries.exists("cause.rule"),
                Queries.not(Queries.is("cause.guess", "false")));
        List<Guess> guesses = CursorOrder.documents(connection.search(
                Index.JOBS,
                Guess.class,
                search -> search.query(guessed)
                        .sort(LATEST_FIRST.options())
                        .size(MOST_GUESSES)
                        .source(source -> source.filter(
                                fields -> fields.includes("key", "job", "node_hours", "cause.text", "cause.guess")))));
        return guesses.stream()
                .filter(guess -> guess.cause().guess())
                .collect(Collectors.groupingBy(
                        guess -> Messages.template(guess.cause().text()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(same -> new LossReport.Unexplained(
                        same.get(0).cause().text(),
                        same.get(0).job(),
                        same.get(0).key(),
                        same.size(),
                        same.stream().mapToDouble(Guess::nodeHours).sum()))
                .sorted(Comparator.comparingLong(LossReport.Unexplained::jobs)
                        .thenComparingDouble(LossReport.Unexplained::nodeHours)
                        .reversed())
                .limit(LISTED)
                .toList();
    }

    private List<StringTermsBucket> ofFailedJobs(Viewer viewer, TimeRange time, Aggregation values) {
        return Aggregations.buckets(
                connection.aggregate(Index.JOBS, failedJobs(viewer, time), Map.of("values", values)), "values");
    }

    private static Query failedJobs(Viewer viewer, TimeRange time) {
        return Queries.all(
                jobs(viewer, time), Queries.oneOf("verdict", List.of(Verdict.INVALID.name(), Verdict.SUSPECT.name())));
    }

    private static Query jobs(Viewer viewer, TimeRange time) {
        return Queries.all(
                Queries.visibleTo(viewer, "owner"),
                Queries.within("active", time),
                Queries.not(Queries.is("array", "true")));
    }
}
