package io.jobsift.cli.query;

import io.jobsift.cli.common.HomeOption;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Endpoints;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which server a command asks, and as whom. */
final class ServerOptions {
    @Mixin
    private HomeOption home;

    @Option(
            names = "--server",
            paramLabel = "URL",
            description = "The server to ask. Default: JOBSIFT_SERVER, else the stack that runs in the home.")
    private @Nullable String server;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            description = "The token for it. Prefer JOBSIFT_TOKEN, which other users cannot see in ps.")
    private @Nullable String token;

    /** The home's token goes to the home's server and to no other. */
    ApiClient client() {
        Optional<String> named = given(server, "JOBSIFT_SERVER").map(url -> url.replaceFirst("/+$", ""));
        Optional<String> secret = given(token, "JOBSIFT_TOKEN");
        Optional<Endpoints> local =
                named.isPresent() && secret.isPresent() ? Optional.empty() : Endpoints.in(home.path());
        String url = checked(named.or(() -> local.map(Endpoints::api))
                .orElseThrow(() -> new UserError("No stack is running in " + home.path()
                        + ". Start one with \"jobsift up\" or pass --server.")));
        String bearer = secret.or(
                        () -> local.filter(stack -> stack.api().equals(url)).map(Endpoints::token))
                .orElseThrow(() ->
                        new UserError("The server at " + url + " needs a token. Set JOBSIFT_TOKEN or pass --token."));
        if (!bearer.matches("\\p{Graph}+")) {
            throw new UserError("The token holds a space or another character that no token has. Copy it again.");
        }
        return new ApiClient(url, bearer);
    }

    private static Optional<String> given(@Nullable String option, String variable) {
        return Optional.ofNullable(option != null ? option : System.getenv(variable))
                .map(String::strip)
                .filter(value -> !value.isEmpty());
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
