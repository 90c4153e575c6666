package io.jobsift.server.access;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.Optional;

/** The cookie of a signed-in browser. */
final class SessionCookie {
    private static final int LIFETIME_SECONDS = (int) Duration.ofDays(30).toSeconds();

    private SessionCookie() {}

    static Optional<String> read(Context context) {
        return Optional.ofNullable(context.cookie(name(context)));
    }

    static void set(Context context, String session) {
        write(context, session, LIFETIME_SECONDS);
    }

    static void clear(Context context) {
        write(context, "", 0);
    }

    private static void write(Context context, String value, int seconds) {
        // Anyone may send this header, but all that it can do here is make their own cookie stricter.
        boolean secure = "https".equalsIgnoreCase(context.header("X-Forwarded-Proto"));
        context.cookie(new Cookie(name(context), value, "/", seconds, secure, true, null, SameSite.LAX));
    }

    /** Browsers share cookies among a host's ports, so two stacks on one machine need two names. */
    private static String name(Context context) {
        return "jobsift-" + context.req().getServerPort();
    }
}
