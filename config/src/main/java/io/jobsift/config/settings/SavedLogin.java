package io.jobsift.config.settings;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;

/** What {@code jobsift login} keeps: the file {@code login.json} in the home. */
public record SavedLogin(int schema, String server, String token) {
    public static final int SCHEMA = 1;

    public SavedLogin {
        requireNonNull(server, "server");
        requireNonNull(token, "token");
    }

    public static Path file(Path home) {
        return home.resolve("login.json");
    }

    public static Optional<SavedLogin> in(Path home) {
        return HomeFiles.read(file(home), SavedLogin.class, "Run \"jobsift login\" again.");
    }

    /** Leaves out the token. */
    @Override
    public String toString() {
        return server;
    }
}
