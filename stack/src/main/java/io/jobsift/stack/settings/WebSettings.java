package io.jobsift.stack.settings;

import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import io.jobsift.server.ServerSettings;
import io.jobsift.server.access.ProxySettings;
import io.jobsift.server.access.TokenStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the {@code server} section. */
public final class WebSettings {
    public static final int DEFAULT_PORT = 8470;

    private static final long USER_BYTES_PER_SECOND = 16 << 20;

    private WebSettings() {}

    public static ServerSettings of(Configuration configuration, Path home) {
        List<String> names = new ArrayList<>(configuration.list(Keys.SERVER_NAMES));
        configuration.get(Keys.PUBLIC_URL).ifPresent(url -> names.add(url.getHost()));
        return new ServerSettings(
                configuration.get(Keys.SERVER_BIND).orElse(ServerSettings.LOOPBACK),
                configuration.get(Keys.SERVER_PORT).orElse(DEFAULT_PORT),
                configuration.get(Keys.TOKEN_FILE).orElse(TokenStore.fileIn(home)),
                names,
                proxy(configuration),
                configuration.list(Keys.OPERATORS),
                configuration.get(Keys.USER_RATE).orElse(USER_BYTES_PER_SECOND),
                RedactionSettings.redactor(List.of(), List.of()));
    }

    /** How this machine reaches a server that listens on the address. */
    public static String localUrl(String bind, int port) {
        String host = bind.equals("0.0.0.0") || bind.equals("::") ? ServerSettings.LOOPBACK : bind;
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    /** For the links in alerts. */
    public static String publicUrl(Configuration configuration) {
        return configuration
                .get(Keys.PUBLIC_URL)
                .map(Object::toString)
                .orElseGet(() -> localUrl(
                        configuration.get(Keys.SERVER_BIND).orElse(ServerSettings.LOOPBACK),
                        configuration.get(Keys.SERVER_PORT).orElse(DEFAULT_PORT)));
    }

    private static @Nullable ProxySettings proxy(Configuration configuration) {
        List<String> addresses = configuration.list(Keys.PROXY_ADDRESSES);
        Optional<String> header = configuration.get(Keys.PROXY_USER_HEADER);
        if (addresses.isEmpty() && header.isEmpty()) {
            return null;
        }
        try {
            return new ProxySettings(addresses, header.orElse(null));
        } catch (IllegalArgumentException e) {
            throw new UserError(e.getMessage() + ". See server.proxy_addresses and server.proxy_user_header.", e);
        }
    }
}
