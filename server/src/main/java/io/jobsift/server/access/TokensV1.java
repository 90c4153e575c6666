package io.jobsift.server.access;

import static java.util.Objects.requireNonNull;

import io.jobsift.protocol.http.TokenRole;
import java.time.Instant;
import java.util.List;

/** Version 1 of the token file, which knew neither shippers nor expiry. */
record TokensV1(List<Entry> tokens) {
    TokensV1 {
        tokens = List.copyOf(tokens);
    }

    List<Token> migrated() {
        return tokens.stream().map(Entry::migrated).toList();
    }

    record Entry(String id, String user, boolean operator, Instant issued, String hash) {
        Entry {
            requireNonNull(id, "id");
            requireNonNull(user, "user");
            requireNonNull(issued, "issued");
            requireNonNull(hash, "hash");
        }

        Token migrated() {
            return new Token(id, user, operator ? TokenRole.OPERATOR : TokenRole.USER, issued, null, hash, null);
        }
    }
}
