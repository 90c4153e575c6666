package io.jobsift.config.settings;

import io.jobsift.config.UserError;
import io.jobsift.schemas.ServerAccess;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which server a command uses, and with which token. A token that the home holds goes to its own server alone. */
public final class ServerChoice {
    private final Path home;
    private final Optional<String> option;
    private final Optional<String> variable;
    private final Optional<String> token;

    /** {@code server} and {@code token} are the options, where they were given. */
    public ServerChoice(Path home, @Nullable String server, @Nullable String token, Map<String, String> environment) {
        this.home = home;
        option = given(server);
        variable = given(environment.get("JOBSIFT_SERVER"));
        this.token = given(token).or(() -> given(environment.get("JOBSIFT_TOKEN")));
    }

    /** For a command that only a server can answer: the option, the variable, the home's stack, the saved login. */
    public ServerAccess forQuestions() {
        return access(option.or(() -> variable)
                .or(() -> Endpoints.in(home).map(Endpoints::api))
                .or(this::saved)
                .orElseThrow(() -> new UserError("No stack is running in " + home
                        + ". Start one with \"jobsift up\", or name a server with \"jobsift login\" or --server.")));
    }

    /**
     * The URL for a command that can also write to Kafka; empty if it should. Kafka outranks the variable, which scripts
     * that ship straight to Kafka set for their questions. A saved login outranks only the site's file.
     */
    public Optional<String> insteadOfKafka(Configuration configuration) {
        if (option.isPresent()) {
            return option;
        }
        if (configuration.isInFile(Keys.KAFKA_BOOTSTRAP)
                && configuration.file().equals(Optional.of(Configuration.SITE_FILE))) {
            return saved().map(url -> variable.orElse(url));
        }
        boolean kafka = !configuration.list(Keys.KAFKA_BOOTSTRAP).isEmpty() || Files.exists(Endpoints.file(home));
        return kafka ? Optional.empty() : variable.or(this::saved);
    }

    /** The server that the user has named in any way, whether or not shippers use it. */
    public Optional<String> named() {
        return option.or(() -> variable).or(this::saved);
    }

    /** Throws {@link UserError} if the URL is none, or no token is known for it. */
    public ServerAccess access(String server) {
        String url = checked(server.replaceFirst("/+$", ""));
        String bearer = token.or(() -> Endpoints.in(home)
                        .filter(stack -> stack.api().equals(url))
                        .map(Endpoints::token))
                .or(() -> SavedLogin.in(home)
                        .filter(login -> login.server().equals(url))
                        .map(SavedLogin::token))
                .orElseThrow(() -> new UserError(
                        "The server at " + url + " needs a token. Set JOBSIFT_TOKEN, or run \"jobsift login\"."));
        if (!bearer.matches("\\p{Graph}+")) {
            throw new UserError("The token holds a space or another character that no token has. Copy it again.");
        }
        return new ServerAccess(url, bearer);
    }

    private Optional<String> saved() {
        return SavedLogin.in(home).map(SavedLogin::server);
    }

    private static Optional<String> given(@Nullable String text) {
        return Optional.ofNullable(text).map(String::strip).filter(value -> !value.isEmpty());
    }

    private static String checked(String url) {
        String problem = "\"" + url + "\" is not a server's URL. Give one like http://login1:8080.";
        try {
            URI uri = new URI(url);
            if (!url.matches("https?://[^?#@]+") || uri.getHost() == null || uri.getPort() > 65_535) {
                throw new UserError(problem);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new UserError(problem, e);
        }
    }
}
