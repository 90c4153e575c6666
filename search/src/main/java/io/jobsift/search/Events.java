package io.jobsift.search;

import io.jobsift.schemas.Event;
import java.util.List;

/** Folded messages. */
public final class Events {
    Events() {}

    public Hits search(Viewer viewer, EventQuery query, Paging paging) {
        throw new UnsupportedOperationException();
    }

    public Overview overview(Viewer viewer, EventQuery query) {
        throw new UnsupportedOperationException();
    }

    /** Up to 10 whole queries that go on from what was typed, with a field's name or one of its values. */
    public List<String> complete(Viewer viewer, String typed) {
        throw new UnsupportedOperationException();
    }

    /** Follows the matches that appear or change from now on. */
    public Tail tail(Viewer viewer, String query) {
        throw new UnsupportedOperationException();
    }

    /** A job's events by source and line. */
    public Page<Event> ofJob(Viewer viewer, String key, Paging paging) {
        throw new UnsupportedOperationException();
    }

    /** The query that selects one value of a field, quoted so that the value stays text. */
    public static String term(String field, String value) {
        throw new UnsupportedOperationException();
    }
}
