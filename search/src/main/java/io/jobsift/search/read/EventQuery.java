package io.jobsift.search.read;

import io.jobsift.search.client.TimeRange;

/**
 * A search as a person typed it.
 *
 * @param text in the query language, or a pasted line; blank matches everything
 * @param filter in the query language alone, and must match as well; it can narrow a pasted line
 */
public record EventQuery(String text, String filter, TimeRange time) {
    public EventQuery(String text, TimeRange time) {
        this(text, "", time);
    }
}
