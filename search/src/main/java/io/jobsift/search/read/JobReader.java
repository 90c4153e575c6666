package io.jobsift.search.read;

import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** Reports. */
public final class JobReader {
    private static final CursorOrder NEWEST_FIRST =
            new CursorOrder(CursorOrder.falling("timing.seen"), CursorOrder.alphabetical("key"));
    private static final CursorOrder LATEST_ATTEMPT_FIRST = new CursorOrder(
            CursorOrder.falling("submitted"), CursorOrder.falling("attempt"), CursorOrder.falling("timing.seen"));

    private final Connection connection;

    JobReader(Connection connection) {
        this.connection = connection;
    }

    /** Newest first. */
    public Page<Report> list(Viewer viewer, JobFilter filter, Paging paging) {
        Query query = Queries.all(Queries.visibleTo(viewer, "owner"), matching(filter));
        return NEWEST_FIRST.page(
                connection.search(
                        Index.JOBS,
                        Report.class,
                        search -> NEWEST_FIRST.request(search, paging).query(query)),
                paging);
    }

    /** The attempt that has this key, else the latest attempt that has this id. */
    public Optional<Report> find(Viewer viewer, String keyOrId) {
        return find(viewer, keyOrId, null);
    }

    /** Keys come first, so that nobody can take over a link by naming a job after another's key. */
    public Optional<Report> find(Viewer viewer, String keyOrId, @Nullable String cluster) {
        Query scope = Queries.all(Queries.visibleTo(viewer, "owner"), Queries.isIfGiven("cluster", cluster));
        return latest(Queries.all(scope, Queries.is("key", keyOrId)))
                .or(() -> latest(Queries.all(scope, Queries.is("job", keyOrId))));
    }

    private Optional<Report> latest(Query query) {
        return CursorOrder.documents(connection.search(
                        Index.JOBS,
                        Report.class,
                        search -> search.query(query)
                                .sort(LATEST_ATTEMPT_FIRST.options())
                                .size(1)))
                .stream()
                .findFirst();
    }

    private static Query matching(JobFilter filter) {
        return Queries.all(
                filter.verdicts().isEmpty()
                        ? Queries.EVERYTHING
                        : Queries.oneOf(
                                "verdict",
                                filter.verdicts().stream().map(Verdict::name).toList()),
                Queries.isIfGiven(
                        "state", filter.state() == null ? null : filter.state().label()),
                Queries.any(eitherLike("job", "info.name", filter.job()), Queries.isIfGiven("key", filter.job())),
                Queries.isIfGiven("owner", filter.owner()),
                Queries.isIfGiven("cluster", filter.cluster()),
                eitherLike("info.hosts", "cause.hosts", filter.host()),
                Queries.isIfGiven(
                        "cause.kind",
                        filter.kind() == null ? null : filter.kind().label()),
                Queries.isIfGiven("cause.rule", filter.rule()),
                Queries.within("timing.seen", new TimeRange(null, filter.time().until())),
                Queries.any(
                        Queries.is("state", JobState.RUNNING.label()),
                        Queries.within("active", new TimeRange(filter.time().since(), null))));
    }

    private static Query eitherLike(String field, String other, @Nullable String pattern) {
        return pattern == null
                ? Queries.EVERYTHING
                : Queries.any(Queries.like(field, pattern), Queries.like(other, pattern));
    }
}
