package io.jobsift.server.api;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The body of every answer that is not a success.
 *
 * @param error a sentence for a person
 * @param position the index of the character at fault in the query, if one is
 */
public record Problem(String error, @Nullable Integer position) {
    public Problem {
        requireNonNull(error, "error");
    }

    public static Problem of(String error) {
        return new Problem(error, null);
    }
}
