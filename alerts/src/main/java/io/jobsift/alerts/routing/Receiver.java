package io.jobsift.alerts.routing;

import com.fasterxml.jackson.annotation.JsonValue;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One place that is told of incidents. Its address and headers may be secrets, so messages use only its name.
 *
 * @param name Kafka keeps its progress under this name
 * @param headers sent with every request, such as {@code Authorization}
 */
public record Receiver(String name, Type type, URI url, Map<String, String> headers) {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1,64}");
    private static final int HIGHEST_PORT = 65_535;

    public Receiver(
            @Nullable String name, @Nullable Type type, @Nullable URI url, @Nullable Map<String, String> headers) {
        if (name == null || !NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("A receiver needs a name of up to 64 letters, digits, - and _");
        }
        if (type == null) {
            throw new IllegalArgumentException(
                    "The receiver " + name + " needs a type: webhook, slack or alertmanager");
        }
        if (url == null || !isHttp(url)) {
            throw new IllegalArgumentException(
                    "The receiver " + name + " needs a URL like http://HOST:PORT/PATH or https://HOST/PATH");
        }
        this.name = name;
        this.type = type;
        this.url = url;
        this.headers = headers == null ? Map.of() : Map.copyOf(headers);
        this.headers.forEach((header, value) -> checkHeader(name, header, value));
    }

    private static boolean isHttp(URI url) {
        boolean http = "http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme());
        return http && url.getHost() != null && url.getPort() <= HIGHEST_PORT;
    }

    private static void checkHeader(String receiver, String header, String value) {
        try {
            HttpRequest.newBuilder().header(header, value);
        } catch (IllegalArgumentException e) {
            // Not chained: the cause quotes the value.
            throw new IllegalArgumentException("The receiver " + receiver + " cannot send the header " + header
                    + ": HTTP reserves it, or it has a character that HTTP forbids");
        }
    }

    @Override
    public String toString() {
        return name;
    }

    public enum Type {
        WEBHOOK,
        SLACK,
        ALERTMANAGER;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
