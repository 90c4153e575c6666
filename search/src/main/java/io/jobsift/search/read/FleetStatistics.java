package io.jobsift.search.read;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.DateHistogramBucket;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** Failures across jobs. */
public final class FleetStatistics {
    private static final int HOSTS = 40;
    private static final int CAUSES = 10;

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
                "hours",
                "cause.rule",
                CAUSES,
                Map.of(
                        "hours", Aggregations.sum("node_hours"),
                        "title", Aggregations.values("cause.title", 1, Map.of()),
                        "kind", Aggregations.values("cause.kind", 1, Map.of())));
        return ofFailedJobs(viewer, time, causes).stream()
                .map(cause -> new CauseCost(
                        cause.key(),
                        Aggregations.commonest(cause.aggregations(), "title").orElse(cause.key()),
                        Aggregations.commonest(cause.aggregations(), "kind")
                                .flatMap(CauseKind::ofLabel)
                                .orElse(null),
                        cause.docCount(),
                        Aggregations.number(cause.aggregations(), "hours")))
                .toList();
    }

    private List<StringTermsBucket> ofFailedJobs(Viewer viewer, TimeRange time, Aggregation values) {
        Query query = Queries.all(
                Queries.visibleTo(viewer, "owner"),
                Queries.within("active", time),
                Queries.oneOf("verdict", List.of(Verdict.INVALID.name(), Verdict.SUSPECT.name())));
        return Aggregations.buckets(
                connection
                        .search(
                                Index.JOBS,
                                Void.class,
                                search -> search.query(query).size(0).aggregations("values", values))
                        .aggregations(),
                "values");
    }
}
