package io.jobsift.search.read;

import io.jobsift.schemas.Incident;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.opensearch.client.opensearch._types.query_dsl.Query;
import org.opensearch.client.opensearch.core.search.Hit;

/** Incidents. A user sees those that concern their jobs, without what they say of other people's. */
public final class IncidentReader {
    private static final int MOST_JOBS = 50_000;
    private static final CursorOrder FIRING_THEN_NEWEST = new CursorOrder(
            CursorOrder.alphabetical("status"), CursorOrder.falling("started"), CursorOrder.alphabetical("id"));

    private final Connection connection;

    IncidentReader(Connection connection) {
        this.connection = connection;
    }

    /** Firing ones first, then newest first. */
    public Page<Incident> list(Viewer viewer, IncidentFilter filter, Paging paging) {
        String key = filter.key();
        if (key != null
                && viewer instanceof Viewer.User user
                && keysOf(user, List.of(key)).isEmpty()) {
            return new Page<>(List.of(), 0, null);
        }
        return page(
                viewer,
                paging,
                Queries.all(
                        Queries.isIfGiven(
                                "status",
                                filter.status() == null ? null : filter.status().label()),
                        Queries.isIfGiven(
                                "scope",
                                filter.scope() == null ? null : filter.scope().label()),
                        Queries.isIfGiven("keys", key),
                        Queries.within(
                                "started", new TimeRange(null, filter.time().until())),
                        Queries.any(
                                Queries.is("status", Incident.Status.FIRING.label()),
                                Queries.within(
                                        "updated", new TimeRange(filter.time().since(), null)))));
    }

    public Optional<Incident> find(Viewer viewer, String id) {
        return page(viewer, Paging.first(1), Queries.is("id", id)).items().stream()
                .findFirst();
    }

    /** An incident lists its first jobs. The others of a fleet incident name it in their own. */
    Set<String> jobKeys(Viewer viewer, String id) {
        Set<String> keys = new HashSet<>(find(viewer, id).map(Incident::keys).orElse(List.of()));
        Query covered = Queries.all(
                Queries.visibleTo(viewer, "owners"),
                Queries.is("covered_by", id),
                Queries.is("scope", Incident.Scope.JOB.label()));
        Aggregations.buckets(
                        connection.aggregate(
                                Index.INCIDENTS,
                                covered,
                                Map.of("keys", Aggregations.values("keys", MOST_JOBS, Map.of()))),
                        "keys")
                .forEach(key -> keys.add(key.key()));
        return keys;
    }

    private Page<Incident> page(Viewer viewer, Paging paging, Query matching) {
        Query query = Queries.all(Queries.visibleTo(viewer, "owners"), matching);
        Page<Incident> page = FIRING_THEN_NEWEST.page(
                connection.search(
                        Index.INCIDENTS,
                        Incident.class,
                        search -> FIRING_THEN_NEWEST.request(search, paging).query(query)),
                paging);
        if (viewer instanceof Viewer.User user) {
            return new Page<>(
                    page.items().stream()
                            .map(incident -> shownTo(user, incident))
                            .toList(),
                    page.total(),
                    page.next());
        }
        return page;
    }

    /** The text of a host's or the fleet's incident may quote anyone's log, so a user gets another. */
    private Incident shownTo(Viewer.User user, Incident incident) {
        if (incident.scope() == Incident.Scope.JOB) {
            return incident;
        }
        Set<String> own = keysOf(user, incident.keys());
        List<Integer> places = IntStream.range(
                        0, Math.min(incident.keys().size(), incident.jobs().size()))
                .filter(place -> own.contains(incident.keys().get(place)))
                .boxed()
                .toList();
        boolean ofHost = incident.scope() == Incident.Scope.HOST;
        String where =
                ofHost ? "on " + String.join(", ", incident.hosts()) : "across the cluster " + incident.cluster();
        String text = "Jobs fail " + where + " (" + incident.kind().label() + "), and yours are among them.";
        return new Incident(
                incident.schema(),
                incident.id(),
                incident.revision(),
                incident.status(),
                incident.scope(),
                incident.cluster(),
                places.stream().map(incident.jobs()::get).toList(),
                places.stream().map(incident.keys()::get).toList(),
                places.size(),
                ofHost ? incident.hosts() : List.of(),
                List.of(user.name()),
                incident.kind(),
                incident.rule(),
                text,
                incident.url(),
                null,
                incident.coveredBy(),
                incident.started(),
                incident.updated());
    }

    /** Those of the keys whose jobs are the user's. */
    private Set<String> keysOf(Viewer.User user, List<String> keys) {
        Query query = Queries.all(Queries.visibleTo(user, "owner"), Queries.oneOf("key", keys));
        return connection
                .search(
                        Index.JOBS,
                        Void.class,
                        search -> search.query(query).size(keys.size()).source(source -> source.fetch(false)))
                .hits()
                .hits()
                .stream()
                .map(Hit::id)
                .collect(Collectors.toSet());
    }
}
