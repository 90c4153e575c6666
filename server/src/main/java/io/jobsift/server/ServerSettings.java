package io.jobsift.server;

import static java.util.Objects.requireNonNull;

import io.jobsift.protocol.redact.Redactor;
import io.jobsift.server.access.ProxySettings;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens and whom it admits.
 *
 * @param bind an address of this machine
 * @param port 0 takes a free one
 * @param names the host names by which browsers reach it, besides {@code localhost} and IP addresses
 * @param operators users who see every job, whether a token or the proxy names them
 * @param userBytesPerSecond how fast one user may ship
 */
public record ServerSettings(
        String bind,
        int port,
        Path tokenFile,
        List<String> names,
        @Nullable ProxySettings proxy,
        List<String> operators,
        long userBytesPerSecond,
        Redactor redactor) {
    public static final String LOOPBACK = "127.0.0.1";
    private static final int HIGHEST_PORT = 65_535;

    public ServerSettings {
        requireNonNull(bind, "bind");
        requireNonNull(tokenFile, "tokenFile");
        if (port < 0 || port > HIGHEST_PORT) {
            throw new IllegalArgumentException("The port " + port + " is not between 0 and " + HIGHEST_PORT);
        }
        names = List.copyOf(names);
        operators = List.copyOf(operators);
    }
}
