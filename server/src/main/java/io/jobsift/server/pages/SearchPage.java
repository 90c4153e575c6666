package io.jobsift.server.pages;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.EventQuery;
import io.jobsift.search.read.EventSearch;
import io.jobsift.search.read.Matches;
import io.jobsift.search.read.Overview;
import io.jobsift.search.read.SearchHits;
import io.jobsift.server.access.Caller;
import io.jobsift.server.api.Api;
import java.util.List;

/** Messages across all jobs that the caller may see. */
final class SearchPage {
    private static final int PAGE_SIZE = 100;

    private final EventSearch events;

    SearchPage(EventSearch events) {
        this.events = events;
    }

    record View(Frame frame, String query, Answer answer) {
        boolean tailing() {
            return frame.address().get("live") != null;
        }

        FacetFilters filters() {
            return FacetFilters.parse(filter(frame));
        }

        Address with(String term) {
            return frame.address().filter("filter", filters().with(term).query());
        }

        Address without(String term) {
            return frame.address().filter("filter", filters().without(term).query());
        }

        /** One facet at a time shows more than its first values. */
        List<Overview.Value> shown(Overview.Facet facet) {
            return facet.values().stream()
                    .limit(isExpanded(facet) ? Overview.MOST_VALUES : Overview.USUAL_VALUES)
                    .toList();
        }

        boolean isExpanded(Overview.Facet facet) {
            return facet.field().equals(frame.address().get("more"));
        }

        Address export() {
            Address address = frame.address();
            return Address.of(Api.PREFIX + "/exports/search.csv")
                    .with("limit", Api.MOST_EXPORTED_ROWS)
                    .with("q", query)
                    .with("filter", filter(frame))
                    .during(address.get("since"), address.get("until"));
        }
    }

    sealed interface Answer {}

    record Found(SearchHits hits, Overview overview) implements Answer {}

    /** The query in three parts, of which {@code fault} is the character that the message is about, if any. */
    record Malformed(String message, String before, String fault, String after) implements Answer {
        static Malformed of(String query, QueryException failure) {
            String message = String.valueOf(failure.getMessage());
            if (failure.position().isEmpty()) {
                return new Malformed(message, "", "", "");
            }
            String padded = query + " ";
            int start = Math.min(failure.position().getAsInt(), query.length());
            int end = padded.offsetByCodePoints(start, 1);
            return new Malformed(
                    message, padded.substring(0, start), padded.substring(start, end), padded.substring(end));
        }
    }

    void show(Context context) {
        Viewer viewer = Caller.of(context).viewer();
        String query = requireNonNullElse(Address.of(context).get("q"), "");
        Frame frame = Frame.of(context, query.isEmpty() ? "Search" : query + " · Search");
        try {
            EventQuery asked =
                    new EventQuery(query, filter(frame), frame.address().time(frame.now()));
            Matches matches = events.find(viewer, asked);
            int values = frame.address().get("more") == null ? Overview.USUAL_VALUES : Overview.MOST_VALUES;
            Found found = new Found(matches.hits(frame.address().paging(PAGE_SIZE)), matches.overview(values));
            HtmlTemplates.render(
                    context, "search", new View(frame.refreshing(frame.address().get("live") != null), query, found));
        } catch (QueryException e) {
            HtmlTemplates.render(
                    context.status(HttpStatus.BAD_REQUEST), "search", new View(frame, query, Malformed.of(query, e)));
        }
    }

    private static String filter(Frame frame) {
        return requireNonNullElse(frame.address().get("filter"), "");
    }
}
