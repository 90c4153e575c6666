package io.jobsift.cli.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** A path below the API's prefix with its parameters, each encoded so that it stays one value. */
record Target(String path, String query) {
    static Target of(String path) {
        return new Target(path, "");
    }

    /** {@code rest} is empty or begins with a slash. */
    static Target ofJob(String job, String rest) {
        return of("/jobs/" + encode(job) + rest);
    }

    /** A null value adds nothing. */
    Target with(String name, @Nullable Object value) {
        return value == null
                ? this
                : new Target(path, query + (query.isEmpty() ? "?" : "&") + name + "=" + encode(value.toString()));
    }

    Target at(String otherPath) {
        return new Target(otherPath, query);
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }
}
