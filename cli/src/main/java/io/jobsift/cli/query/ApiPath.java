package io.jobsift.cli.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** A path below the API's prefix with its parameters, each encoded so that it stays one value. */
public record ApiPath(String path, String query) {
    public static ApiPath of(String path) {
        return new ApiPath(path, "");
    }

    /** {@code rest} is empty or begins with a slash. */
    static ApiPath ofJob(String job, String rest) {
        return of("/jobs/" + encode(job) + rest);
    }

    /** A null value adds nothing. */
    ApiPath with(String name, @Nullable Object value) {
        return value == null
                ? this
                : new ApiPath(path, query + (query.isEmpty() ? "?" : "&") + name + "=" + encode(value.toString()));
    }

    ApiPath at(String otherPath) {
        return new ApiPath(otherPath, query);
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }
}
