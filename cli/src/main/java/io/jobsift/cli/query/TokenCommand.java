package io.jobsift.cli.query;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.jobsift.cli.common.HomeOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.Units;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Endpoints;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.server.access.Token;
import io.jobsift.server.access.TokenFileException;
import io.jobsift.server.access.TokenStore;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Edits the token file, which a running server reads again by itself. */
@Command(
        name = "token",
        description = "Issue, list and revoke the tokens that open the pages and the API.",
        subcommands = {TokenCommand.Issue.class, TokenCommand.Listing.class, TokenCommand.Revoke.class})
public final class TokenCommand {
    /** A token as scripts see it. Only {@code issue} knows {@code token} and {@code link}. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Shown(
            String id,
            String user,
            boolean operator,
            TokenRole role,
            Instant issued,
            @Nullable Instant expires,
            @Nullable String token,
            @Nullable String link) {
        static Shown of(Token token, @Nullable String secret, @Nullable String link) {
            return new Shown(
                    token.id(),
                    token.user(),
                    token.operator(),
                    token.role(),
                    token.issued(),
                    token.expires(),
                    secret,
                    link);
        }
    }

    /** What the three commands share. */
    abstract static class OnTokenFile implements Runnable {
        @Mixin
        HomeOption home;

        @Option(
                names = "--file",
                paramLabel = "FILE",
                description = "The server's token file. Default: tokens.json in the home.")
        @Nullable
        Path file;

        @Option(names = "--json", description = "Print one JSON object per token.")
        boolean json;

        @Override
        public final void run() {
            try {
                runOn(new TokenStore(file()));
            } catch (TokenFileException e) {
                throw new UserError(String.valueOf(e.getMessage()), e);
            }
        }

        abstract void runOn(TokenStore store);

        final Path file() {
            return file == null ? TokenStore.fileIn(home.path()) : file;
        }

        final void print(List<Token> tokens) {
            if (json) {
                tokens.forEach(token -> Terminal.printJson(Shown.of(token, null, null)));
                return;
            }
            String columns = "%-8s  %-20s  %-20s  %-8s  %s%n";
            Terminal.out().printf(columns, "ID", "ISSUED", "EXPIRES", "SEES", "USER");
            for (Token token : tokens) {
                Terminal.out()
                        .printf(
                                columns,
                                Terminal.safe(token.id()),
                                token.issued(),
                                Objects.toString(token.expires(), "never"),
                                switch (token.role()) {
                                    case USER -> "own jobs";
                                    case OPERATOR -> "all jobs";
                                    case SHIPPER -> "nothing";
                                },
                                Terminal.safe(token.user()));
            }
        }
    }

    @Command(name = "issue", description = "Print a new token. It cannot be shown again.")
    static final class Issue extends OnTokenFile {
        @Parameters(
                paramLabel = "USER",
                description = "The owner whose jobs the token shows and ships, or a name for a shipper.")
        private String user;

        @Option(names = "--operator", description = "Show every user's jobs.")
        private boolean operator;

        @Option(names = "--shipper", description = "Ship for any owner, and read nothing. For slurm and kernel.")
        private boolean shipper;

        @Option(
                names = "--expires",
                paramLabel = "TIME",
                description = "End it after so long, such as 12h or 4w. Default: never.")
        private @Nullable String expires;

        @Override
        void runOn(TokenStore store) {
            Optional<Endpoints> running = file == null ? Endpoints.in(home.path()) : Optional.empty();
            TokenStore.Issued issued = issue(store);
            Optional<String> link = running.filter(_stack -> !shipper)
                    .map(endpoints -> TokenStore.link(endpoints.api(), issued.secret()));
            if (json) {
                Terminal.printJson(Shown.of(issued.token(), issued.secret(), link.orElse(null)));
                return;
            }
            Terminal.out().println(issued.secret());
            Terminal.out().flush();
            Terminal.err()
                    .println(Terminal.safe("Token " + issued.token().id()
                            + (shipper
                                    ? " ships for any owner"
                                    : operator ? " shows all jobs" : " shows the jobs of " + user)
                            + ". It cannot be shown again."));
            link.ifPresent(address -> Terminal.err().println("Sign in at " + Terminal.safe(address)));
        }

        private TokenStore.Issued issue(TokenStore store) {
            if (operator && shipper) {
                throw new UserError("An operator's token ships too. Leave out --operator or --shipper.");
            }
            TokenRole role = shipper ? TokenRole.SHIPPER : operator ? TokenRole.OPERATOR : TokenRole.USER;
            Duration lifetime = expires == null
                    ? null
                    : Units.findDuration(expires)
                            .filter(time -> !time.isZero())
                            .orElseThrow(() -> new UserError(
                                    "--expires needs a time such as 12h, 7d or 4w, not " + expires + "."));
            try {
                return store.issue(user, role, lifetime);
            } catch (IllegalArgumentException e) {
                throw new UserError(e.getMessage() + ".", e);
            }
        }
    }

    @Command(name = "list", description = "List the tokens, without their secrets.")
    static final class Listing extends OnTokenFile {
        @Override
        void runOn(TokenStore store) {
            List<Token> tokens = store.list();
            if (tokens.isEmpty()) {
                Terminal.err()
                        .println(Terminal.safe(
                                "There are no tokens in " + file() + ". Make one with \"jobsift token issue USER\"."));
            } else {
                print(tokens);
            }
        }
    }

    @Command(name = "revoke", description = "End tokens and their browser sessions at once, and list them.")
    static final class Revoke extends OnTokenFile {
        @ArgGroup(multiplicity = "1")
        private Choice choice = new Choice();

        @Override
        void runOn(TokenStore store) {
            List<Token> revoked = store.revoke(
                    token -> token.id().equals(choice.id) || token.user().equals(choice.user));
            if (revoked.isEmpty()) {
                throw new UserError("No token in " + file() + " has "
                        + (choice.id == null ? "the user " + choice.user : "the id " + choice.id)
                        + ". See \"jobsift token list\".");
            }
            print(revoked);
        }
    }

    static final class Choice {
        @Parameters(paramLabel = "ID", description = "A token's id, from \"jobsift token list\".")
        private @Nullable String id;

        @Option(names = "--user", paramLabel = "USER", description = "Every token of this user.")
        private @Nullable String user;
    }
}
