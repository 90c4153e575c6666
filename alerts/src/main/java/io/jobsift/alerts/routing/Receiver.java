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
 * @param from the sender of mail
 * @param domain makes an address of a user's name
 */
public record Receiver(
        String name,
        Type type,
        URI url,
        Map<String, String> headers,
        @Nullable String from,
        @Nullable String domain) {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1,64}");
    private static final int HIGHEST_PORT = 65_535;

    public Receiver(
            @Nullable String name,
            @Nullable Type type,
            @Nullable URI url,
            @Nullable Map<String, String> headers,
            @Nullable String from,
            @Nullable String domain) {
        if (name == null || !NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("A receiver needs a name of up to 64 letters, digits, - and _");
        }
        if (type == null) {
            throw new IllegalArgumentException(
                    "The receiver " + name + " needs a type: webhook, slack, alertmanager or email");
        }
        boolean mail = type == Type.EMAIL;
        if (url == null || !isAddress(url, mail ? "smtp" : "http")) {
            throw new IllegalArgumentException("The receiver " + name + " needs a URL like "
                    + (mail ? "smtp://HOST:PORT or smtps://HOST" : "http://HOST:PORT/PATH or https://HOST/PATH"));
        }
        if (mail
                && (from == null
                        || MailAddresses.parse(from).isEmpty()
                        || domain == null
                        || MailAddresses.parse("a@" + domain).isEmpty())) {
            throw new IllegalArgumentException("The receiver " + name
                    + " needs from, an address such as jobsift@example.org, and the domain of the owners' addresses");
        }
        if (mail ? headers != null && !headers.isEmpty() : from != null || domain != null) {
            throw new IllegalArgumentException("The receiver " + name + " is of the type " + type.label()
                    + ", which takes no " + (mail ? "headers" : "from or domain"));
        }
        this.name = name;
        this.type = type;
        this.url = url;
        this.headers = headers == null ? Map.of() : Map.copyOf(headers);
        this.headers.forEach((header, value) -> checkHeader(name, header, value));
        this.from = from;
        this.domain = domain;
    }

    /** One that takes HTTP. */
    public Receiver(String name, Type type, URI url, @Nullable Map<String, String> headers) {
        this(name, type, url, headers, null, null);
    }

    private static boolean isAddress(URI url, String scheme) {
        boolean known = scheme.equalsIgnoreCase(url.getScheme()) || (scheme + "s").equalsIgnoreCase(url.getScheme());
        return known && url.getHost() != null && url.getPort() <= HIGHEST_PORT;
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
        ALERTMANAGER,
        EMAIL;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
