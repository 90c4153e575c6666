package io.jobsift.search.client;

import org.jspecify.annotations.Nullable;

/**
 * Which part of a list to return.
 *
 * @param after the {@link Page#next} of the page before, or null for the first
 */
public record Paging(int limit, @Nullable String after) {
    public static final int LARGEST = 1000;

    public Paging {
        if (limit < 1 || limit > LARGEST) {
            throw new QueryException("A page holds 1 to " + LARGEST + " items, not " + limit + ".");
        }
    }

    public static Paging first(int limit) {
        return new Paging(limit, null);
    }
}
