package io.jobsift.server.pages;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.jobsift.search.EventQuery;
import io.jobsift.search.Events;
import io.jobsift.search.Hits;
import io.jobsift.search.Overview;
import io.jobsift.search.QueryException;
import io.jobsift.search.Viewer;
import io.jobsift.server.access.Caller;

/** Messages across all jobs that the caller may see. */
final class SearchPage {
    private static final int PAGE_SIZE = 100;

    private final Events events;

    SearchPage(Events events) {
        this.events = events;
    }

    record View(Frame frame, String query, Answer answer) {
        boolean tailing() {
            return frame.address().get("live") != null;
        }

        /** This search, narrowed by one more term. */
        Address and(String term) {
            return frame.address().filter("q", query.isBlank() ? term : "(" + query + ") and " + term);
        }
    }

    sealed interface Answer {}

    record Found(Hits hits, Overview overview) implements Answer {}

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
            EventQuery asked = new EventQuery(query, frame.address().time(frame.now()));
            Found found = new Found(
                    events.search(viewer, asked, frame.address().paging(PAGE_SIZE)), events.overview(viewer, asked));
            Templates.render(
                    context, "search", new View(frame.refreshing(frame.address().get("live") != null), query, found));
        } catch (QueryException e) {
            Templates.render(
                    context.status(HttpStatus.BAD_REQUEST), "search", new View(frame, query, Malformed.of(query, e)));
        }
    }
}
