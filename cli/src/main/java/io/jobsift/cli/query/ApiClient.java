package io.jobsift.cli.query;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.ServerAccess;
import io.jobsift.server.api.Api;
import io.jobsift.server.api.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.UnknownHostException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Calls the JSON API. */
public final class ApiClient {

    private static final Duration ANSWERS_WITHIN = Duration.ofSeconds(Api.LONGEST_WAIT_SECONDS + 60);
    private static final int LONGEST_PROBLEM = 64 * 1024;

    private final ServerAccess server;

    public ApiClient(ServerAccess server) {
        this.server = server;
    }

    /** Takes a successful answer apart. */
    public interface Reader<T> {
        T read(HttpURLConnection answer) throws IOException;
    }

    public static <T> T json(HttpURLConnection answer, TypeReference<T> type) throws IOException {
        try (InputStream body = answer.getInputStream()) {
            return Json.mapper().readValue(body, type);
        }
    }

    <T> T get(ApiPath target, TypeReference<T> type) throws ApiFailure {
        return send("GET", target, null, answer -> json(answer, type));
    }

    public <T> T send(String method, ApiPath target, @Nullable Object body, Reader<T> reader) throws ApiFailure {
        try {
            HttpURLConnection connection =
                    server.request(method, Api.PREFIX + target.path() + target.query(), ANSWERS_WITHIN);
            if (body != null) {
                connection.setRequestProperty("Content-Type", "application/json");
                connection.setDoOutput(true);
                connection.getOutputStream().write(Json.bytes(body));
            }
            int status = connection.getResponseCode();
            if (status / 100 != 2) {
                throw new ApiFailure(status, problem(connection, status), null);
            }
            return reader.read(connection);
        } catch (JsonProcessingException e) {
            throw new ApiFailure(
                    ApiFailure.NO_ANSWER,
                    Problem.of("The answer of " + server + " is not that of a jobsift server. Check --server."),
                    e);
        } catch (ConnectException | UnknownHostException e) {
            String reason = e instanceof ConnectException ? "connection refused" : "unknown host";
            throw new ApiFailure(
                    ApiFailure.NO_ANSWER,
                    Problem.of("Cannot reach the server at " + server + " (" + reason
                            + "). Start a stack with \"jobsift up\" or pass --server."),
                    e);
        } catch (IOException e) {
            throw new ApiFailure(
                    ApiFailure.NO_ANSWER,
                    Problem.of("The server at " + server + " gave no whole answer (" + e.getMessage()
                            + "). Try again, and see its log."),
                    e);
        }
    }

    private Problem problem(HttpURLConnection connection, int status) throws IOException {
        Problem unexplained = Problem.of(
                "The server at " + server + " answered " + status + ". Check that it is jobsift's, and see its log.");
        try (InputStream body = connection.getErrorStream()) {
            return body == null ? unexplained : Json.read(body.readNBytes(LONGEST_PROBLEM), Problem.class);
        } catch (FormatException e) {
            return unexplained;
        }
    }
}
