package io.jobsift.schemas;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;

/**
 * How to reach a server, and as whom.
 *
 * @param url without a trailing slash
 */
public record ServerAccess(String url, String token) {
    private static final int CONNECT_MILLIS = 10_000;

    /** A request that follows no redirect. The JDK's older client starts in a fraction of the newer one's time. */
    public HttpURLConnection request(String method, String path, Duration answersWithin) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url + path).toURL().openConnection();
        connection.setRequestMethod(method);
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout((int) answersWithin.toMillis());
        connection.setRequestProperty("Authorization", "Bearer " + token);
        connection.setRequestProperty("Accept", "application/json, */*");
        return connection;
    }

    /** Leaves out the token. */
    @Override
    public String toString() {
        return url;
    }
}
