package io.jobsift.server.access;

import static java.util.Objects.requireNonNull;

import io.jobsift.protocol.http.TokenRole;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the token file keeps of one token. The secret itself is shown once and never stored.
 *
 * @param id names the token in {@code token list} and {@code token revoke}
 * @param expires null if it lasts until it is revoked
 * @param writeKeyHash null for a token from version 1 of the file, until a browser signs in with it
 */
public record Token(
        String id,
        String user,
        TokenRole role,
        Instant issued,
        @Nullable Instant expires,
        String hash,
        @Nullable String writeKeyHash) {
    public Token {
        requireNonNull(id, "id");
        requireNonNull(user, "user");
        requireNonNull(role, "role");
        requireNonNull(issued, "issued");
        requireNonNull(hash, "hash");
    }

    public boolean operator() {
        return role == TokenRole.OPERATOR;
    }

    boolean expiredAt(Instant time) {
        return expires != null && !time.isBefore(expires);
    }

    boolean hasWriteKey(String key) {
        return writeKeyHash != null && Secrets.matches(Secrets.hashOf(key), writeKeyHash);
    }

    Token withWriteKey(String key) {
        return new Token(id, user, role, issued, expires, hash, Secrets.hashOf(key));
    }
}
