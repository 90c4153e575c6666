package io.jobsift.cli.query;

import io.jobsift.cli.common.HomeOption;
import io.jobsift.config.settings.ServerChoice;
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
            description = "The server to ask. Default: JOBSIFT_SERVER, else the home's stack or login.")
    private @Nullable String server;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            description = "The token for it. Prefer JOBSIFT_TOKEN, which other users cannot see in ps.")
    private @Nullable String token;

    ApiClient client() {
        return new ApiClient(new ServerChoice(home.path(), server, token, System.getenv()).forQuestions());
    }
}
