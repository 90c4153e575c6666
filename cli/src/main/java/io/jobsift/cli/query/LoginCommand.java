package io.jobsift.cli.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.cli.common.HomeOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.SavedLogin;
import io.jobsift.config.settings.ServerChoice;
import io.jobsift.ingest.IoFailures;
import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.ServerClient;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.ServerAccess;
import io.jobsift.storage.AtomicFile;
import io.jobsift.storage.PrivateFolder;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code jobsift login}. */
@Command(
        description = {
            "Keep a server's address and your token in the home, for all other commands.",
            "The token is JOBSIFT_TOKEN, or else it is asked for, or read from stdin."
        })
public final class LoginCommand implements Callable<Integer> {
    private static final String IN_LINK = "/?token=";

    @Parameters(paramLabel = "URL", description = "The server, such as https://jobs.example.org.")
    private String url = "";

    @Mixin
    private HomeOption home = new HomeOption();

    @Override
    public Integer call() {
        if (url.contains(IN_LINK)) {
            throw new UserError("Other users can see a command line. Give the address before " + IN_LINK
                    + " here, and the token when asked.");
        }
        Path file = SavedLogin.file(home.path());
        try {
            ServerAccess server = new ServerChoice(home.path(), null, token(), Map.of()).access(url);
            Identity identity = new ServerClient(server).identity();
            save(file, new SavedLogin(SavedLogin.SCHEMA, server.url(), server.token()));
            Terminal.out()
                    .println(Terminal.safe("Logged in to " + server + " as " + identity.describe()
                            + ". To log out, remove " + file + "."));
            return 0;
        } catch (IOException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    private static void save(Path file, SavedLogin login) {
        try {
            PrivateFolder.create(requireNonNull(file.getParent()));
            AtomicFile.write(file, (Json.text(login) + "\n").getBytes(UTF_8), AtomicFile.Option.DURABLE);
        } catch (IOException e) {
            throw new UserError("Cannot write " + file + ": " + IoFailures.of(e) + ". Pass another --home.", e);
        }
    }

    /** People paste the whole link as often as the token. */
    private static String token() throws IOException {
        String given = System.getenv().getOrDefault("JOBSIFT_TOKEN", "");
        String text = given.isBlank() ? ask() : given;
        if (text.isBlank()) {
            throw new UserError(
                    "No token was given. Whoever runs the server makes one with \"jobsift token issue USER\".");
        }
        return text.substring(text.lastIndexOf('=') + 1);
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to tell a terminal from a pipe.
    private static String ask() throws IOException {
        Console console = System.console();
        if (console != null) {
            return new String(requireNonNullElse(console.readPassword("Token: "), new char[0]));
        }
        return requireNonNullElse(new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine(), "");
    }
}
