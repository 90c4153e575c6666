package io.jobsift.server.access;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps pages of other sites from using the sign-in of a browser, or the trust that a proxy's address has. */
final class Origins {
    private final Set<String> names;

    Origins(List<String> names) {
        this.names = Stream.concat(Stream.of("localhost"), names.stream())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toUnmodifiableSet());
    }

    static boolean onlyReads(Context context) {
        return context.method().equals(HandlerType.GET) || context.method().equals(HandlerType.HEAD);
    }

    void check(Context context) {
        String host = requireNonNullElse(context.header("Host"), "").toLowerCase(Locale.ROOT);
        String name = host.replaceFirst(":\\d*$", "");
        // DNS rebinding points a stranger's name at this server. An address cannot be rebound.
        if (!names.contains(name) && IpAddresses.parse(name).isEmpty()) {
            throw new Refusal(
                    421,
                    "This server does not answer to the name \"" + name
                            + "\". Use its IP address, or add the name to server.names in its configuration.");
        }
        if (fromAnotherSite(context, host) && !followsLink(context)) {
            throw new Refusal(403, "A page of another site sent this request. Open jobsift in its own tab.");
        }
    }

    /** Another port of the same host is "same-site" to a browser, and may well be another user's program. */
    private static boolean fromAnotherSite(Context context, String host) {
        String site = context.header("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        String origin = context.header("Origin");
        return origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host);
    }

    /** Links in alerts and chat have to work. */
    private static boolean followsLink(Context context) {
        return onlyReads(context) && "document".equals(context.header("Sec-Fetch-Dest"));
    }
}
