package io.jobsift.cli.ship;

import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.TokenRole;
import java.util.Optional;

/** Whose jobs a command means to ship. A server files all that a user's token sends under that user. */
sealed interface OwnerClaim {
    /** Whoever runs the command, by whatever name the server knows them. */
    OwnerClaim OWN = new Own();

    /** Why the token will not do; empty if it will. */
    Optional<String> objection(Identity token);

    static OwnerClaim of(String owner) {
        return owner.equals(System.getProperty("user.name")) ? OWN : new Named(owner);
    }

    record Own() implements OwnerClaim {
        @Override
        public Optional<String> objection(Identity token) {
            return Optional.empty();
        }
    }

    record Named(String owner) implements OwnerClaim {
        @Override
        public Optional<String> objection(Identity token) {
            return token.role() == TokenRole.USER && !token.user().equals(owner)
                    ? Optional.of("This token ships only as " + token.user()
                            + ". Leave out --owner, or use a shipper's token.")
                    : Optional.empty();
        }
    }

    record Everyone() implements OwnerClaim {
        @Override
        public Optional<String> objection(Identity token) {
            return token.role() == TokenRole.USER
                    ? Optional.of("This command ships for everyone, and the token only for " + token.user()
                            + ". Make one with \"jobsift token issue NAME --shipper\".")
                    : Optional.empty();
        }
    }
}
