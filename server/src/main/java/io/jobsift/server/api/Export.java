package io.jobsift.server.api;

import java.util.Optional;
import java.util.stream.Stream;

/** The first {@code limit} of the {@code total} items that match. */
record Export<T>(Stream<T> items, int limit, long total) {
    /** What the file has to say of itself if it is not whole. */
    Optional<String> cut() {
        return total > limit
                ? Optional.of("This export was cut: it holds the newest " + limit + " of " + total + " items.")
                : Optional.empty();
    }
}
