package io.jobsift.server.api;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.search.read.EventQuery;
import io.jobsift.search.read.EventSearch;
import io.jobsift.search.read.Overview;
import io.jobsift.search.read.Search;
import java.util.List;

/** Searches across jobs. */
final class SearchRoutes {
    static final List<String> QUERY = List.of("q", "filter", "since", "until");

    private final EventSearch events;

    SearchRoutes(Search search) {
        this.events = search.events();
    }

    List<Route> routes() {
        return List.of(
                Route.json(
                        "/search",
                        Route.with(QUERY, "limit", "after"),
                        call -> events.find(call.viewer(), query(call)).hits(call.paging())),
                Route.json(
                        "/search/overview",
                        Route.with(QUERY, "values"),
                        call -> events.find(call.viewer(), query(call))
                                .overview((int) call.number("values", 1, Overview.MOST_VALUES, Overview.USUAL_VALUES))),
                Route.json(
                        "/search/completions",
                        List.of("q"),
                        call -> LogRoutes.whole(
                                events.complete(call.viewer(), query(call).text()))));
    }

    static EventQuery query(Call call) {
        return new EventQuery(
                requireNonNullElse(call.text("q"), ""), requireNonNullElse(call.text("filter"), ""), call.time());
    }
}
