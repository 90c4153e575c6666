package io.jobsift.server.access;

import static java.util.Objects.requireNonNull;

import java.time.Instant;

/**
 * What the token file keeps of one token. The secret itself is shown once and never stored.
 *
 * @param id names the token in {@code token list} and {@code token revoke}
 * @param user whose jobs the token shows, unless it is an operator's
 */
public record Token(String id, String user, boolean operator, Instant issued, String hash) {
    public Token {
        requireNonNull(id, "id");
        requireNonNull(user, "user");
        requireNonNull(issued, "issued");
        requireNonNull(hash, "hash");
    }
}
