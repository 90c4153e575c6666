package io.jobsift.search.client;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a list.
 *
 * @param total the items of all pages
 * @param next an opaque, URL-safe cursor for {@link Paging#after}; null on the last page
 */
public record Page<T>(List<T> items, long total, @Nullable String next) {
    public Page {
        items = List.copyOf(items);
    }
}
