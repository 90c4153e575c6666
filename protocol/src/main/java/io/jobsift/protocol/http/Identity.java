package io.jobsift.protocol.http;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Whom the server takes the sender of a request for.
 *
 * @param expires null if the token lasts until it is revoked
 */
public record Identity(
        String user, TokenRole role, @Nullable Instant expires) {
    public Identity {
        requireNonNull(user, "user");
        requireNonNull(role, "role");
    }

    /** Such as {@code the user ana}. */
    public String describe() {
        return "the " + role.label() + " " + user + (expires == null ? "" : ", until " + expires);
    }
}
