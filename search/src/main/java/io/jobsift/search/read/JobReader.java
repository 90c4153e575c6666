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
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** Reports. */
public final class JobReader {
    private static final CursorOrder NEWEST_FIRST =
            new CursorOrder(CursorOrder.falling("timing.seen"), CursorOrder.alphabetical("key"));
    private static final CursorOrder LATEST_ATTEMPT_FIRST = new CursorOrder(
            CursorOrder.falling("submitted"), CursorOrder.falling("attempt"), CursorOrder.falling("timing.seen"));

    /** How many of an id's latest reports are searched for the job that they ran in. */
    private static final int RUNS_IN_A_JOB = 50;

    private final Connection connection;

    JobReader(Connection connection) {
        this.connection = connection;
    }

    /** Newest first. */
    public Page<Report> list(Viewer viewer, JobFilter filter, Paging paging) {
        Query query = Queries.all(
                Queries.visibleTo(viewer, "owner"), matching(filter), ofIncident(viewer, filter.incident()));
        return NEWEST_FIRST.page(
                connection.search(
                        Index.JOBS,
                        Report.class,
                        search -> NEWEST_FIRST.request(search, paging).query(query)),
                paging);
    }

    /** The attempt that has this key, else the latest attempt that has this id. */
    public Optional<Report> find(Viewer viewer, String keyOrId) {
        return find(viewer, keyOrId, new Among(null, null, null));
    }

    public Optional<Report> find(Viewer viewer, String keyOrId, @Nullable String cluster) {
        return find(viewer, keyOrId, new Among(cluster, null, null));
    }

    /**
     * Which of the jobs of one id is meant.
     *
     * @param preferredOwner whose job is taken, if they have one
     */
    public record Among(
            @Nullable String cluster,
            @Nullable String owner,
            @Nullable String preferredOwner) {}

    /** Keys come first, so that nobody can take over a link by naming a job after another's key. */
    public Optional<Report> find(Viewer viewer, String keyOrId, Among among) {
        Query scope = Queries.all(
                Queries.visibleTo(viewer, "owner"),
                Queries.isIfGiven("cluster", among.cluster()),
                Queries.isIfGiven("owner", among.owner()));
        Query named = Queries.all(scope, Queries.is("job", keyOrId));
        return latest(Queries.all(scope, Queries.is("key", keyOrId)))
                .or(() -> Optional.ofNullable(among.preferredOwner())
                        .flatMap(owner -> latest(Queries.all(named, Queries.is("owner", owner)))))
                .or(() -> latest(named));
    }

    /** The latest attempt with the same id and owner, if it is not this one. */
    public Optional<Report> laterAttempt(Viewer viewer, Report report) {
        return latest(Queries.all(
                        Queries.visibleTo(viewer, "owner"),
                        Queries.is("cluster", report.cluster()),
                        Queries.is("job", report.job()),
                        Queries.isIfGiven("owner", report.owner()),
                        Queries.any(
                                Queries.between("submitted", report.submitted() + 1, null),
                                Queries.all(
                                        Queries.between("submitted", report.submitted(), report.submitted()),
                                        Queries.between("attempt", report.attempt() + 1L, null)))))
                .filter(later -> !ranInside(later, report));
    }

    private Query ofIncident(Viewer viewer, @Nullable String id) {
        return id == null
                ? Queries.EVERYTHING
                : Queries.oneOf("key", new IncidentReader(connection).jobKeys(viewer, id.strip()));
    }

    /** A run that could not tell that it was a step has a report of its own, which must not hide its job's. */
    private Optional<Report> latest(Query query) {
        List<Report> attempts = CursorOrder.documents(connection.search(
                Index.JOBS,
                Report.class,
                search ->
                        search.query(query).sort(LATEST_ATTEMPT_FIRST.options()).size(RUNS_IN_A_JOB)));
        return attempts.stream()
                .filter(attempt -> attempts.stream().noneMatch(other -> ranInside(attempt, other)))
                .findFirst();
    }

    private static boolean ranInside(Report run, Report job) {
        Instant ended = job.timing() == null ? null : job.timing().ended();
        return !isScheduled(run)
                && isScheduled(job)
                && run.cluster().equals(job.cluster())
                && Objects.equals(run.owner(), job.owner())
                && run.submitted() > job.submitted()
                && (ended == null ? !job.isFinal() : run.submitted() <= ended.toEpochMilli());
    }

    private static boolean isScheduled(Report report) {
        return report.schedulerState() != null || report.info().timeLimitSeconds() != null;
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
                Queries.any(
                        eitherLike("job", "info.name", filter.job()),
                        Queries.isIfGiven(
                                "key",
                                filter.job() == null ? null : filter.job().strip())),
                Queries.like("owner", filter.owner()),
                Queries.like("cluster", filter.cluster()),
                eitherLike("info.hosts", "cause.hosts", filter.host()),
                Queries.isIfGiven(
                        "cause.kind",
                        filter.kind() == null ? null : filter.kind().label()),
                Queries.like("cause.rule", filter.rule()),
                Queries.within("timing.seen", new TimeRange(null, filter.time().until())),
                Queries.any(
                        Queries.is("state", JobState.RUNNING.label()),
                        Queries.within("active", new TimeRange(filter.time().since(), null))));
    }

    private static Query eitherLike(String field, String other, @Nullable String pattern) {
        return Queries.any(Queries.like(field, pattern), Queries.like(other, pattern));
    }
}
