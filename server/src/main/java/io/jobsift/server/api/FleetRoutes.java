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

    FleetRoutes(Search search) {
        this.search = search;
    }

    List<Route> routes() {
        return List.of(
                Route.json("/incidents", Route.with(TIME, "status", "scope", "key", "limit", "after"), this::incidents),
                Route.json("/incidents/{id}", List.of(), this::incident),
                Route.json("/fleet/hosts", TIME, call -> search.fleet().heatMap(call.viewer(), call.time())),
                Route.json(
                        "/fleet/causes",
                        TIME,
                        call -> LogRoutes.whole(search.fleet().topCauses(call.viewer(), call.time()))));
    }

    private Page<Incident> incidents(Call call) {
        IncidentFilter filter = new IncidentFilter(
                call.choice("status", Incident.Status.class),
                call.choice("scope", Incident.Scope.class),
                call.text("key"),
                call.time());
        return search.incidents().list(call.viewer(), filter, call.paging());
    }

    private Incident incident(Call call) {
        return search.incidents()
                .find(call.viewer(), call.path("id"))
                .orElseThrow(
                        () -> new Refusal(404, "There is no incident \"" + call.path("id") + "\" that you may see."));
    }
}
