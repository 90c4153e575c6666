package io.jobsift.server.api;

import io.jobsift.schemas.Incident;
import io.jobsift.search.client.Page;
import io.jobsift.search.read.IncidentFilter;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Refusal;
import java.util.List;

/** Incidents, and failures by host and by cause. */
final class FleetRoutes {
    private static final List<String> TIME = List.of("since", "until");

    private final Search search;
    private final Pipeline pipeline;

    FleetRoutes(Search search, Pipeline pipeline) {
        this.pipeline = pipeline;
        this.search = search;
    }

    List<Route> routes() {
        return List.of(
                Route.json("/incidents", Route.with(TIME, "status", "scope", "key", "limit", "after"), this::incidents),
                Route.json("/incidents/{id}", List.of(), this::incident),
                Route.json("/fleet/report", TIME, call -> search.fleet().losses(call.viewer(), call.time())),
                Route.json("/fleet/hosts", TIME, call -> search.fleet().heatMap(call.viewer(), call.time())),
                Route.json(
                        "/fleet/causes",
                        TIME,
                        call -> LogRoutes.whole(search.fleet().topCauses(call.viewer(), call.time()))));
    }

    private Page<ListedIncident> incidents(Call call) {
        IncidentFilter filter = new IncidentFilter(
                call.choice("status", Incident.Status.class),
                call.choice("scope", Incident.Scope.class),
                call.text("key"),
                call.time());
        Page<Incident> page = search.incidents().list(call.viewer(), filter, call.paging());
        return new Page<>(page.items().stream().map(this::listed).toList(), page.total(), page.next());
    }

    private ListedIncident listed(Incident incident) {
        return ListedIncident.of(incident, pipeline.knownSilences());
    }

    private ListedIncident incident(Call call) {
        return search.incidents()
                .find(call.viewer(), call.path("id"))
                .map(this::listed)
                .orElseThrow(
                        () -> new Refusal(404, "There is no incident \"" + call.path("id") + "\" that you may see."));
    }
}
