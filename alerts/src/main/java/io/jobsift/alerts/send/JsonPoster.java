package io.jobsift.alerts.send;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Posts JSON to one address, once. It follows no redirect, and no outcome quotes the address, which may be a secret. */
public final class JsonPoster {
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Set<Integer> ABOUT_THE_BODY = Set.of(400, 413, 422);

    /** With these, Slack names a webhook that is revoked or a channel that is gone. No repeat will get through. */
    private static final Set<Integer> SLACK_REFUSALS = Set.of(403, 404, 410);

    /** Only an answer of this form is quoted. An error page may repeat the address. */
    private static final Pattern ERROR_CODE = Pattern.compile("[a-z]+(?:_[a-z]+)+");

    private static final int LONGEST_CODE = 64;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final HttpRequest.Builder request;
    private final Duration patience;
    private final boolean slack;

    public JsonPoster(URI address, Map<String, String> headers, boolean slack, Duration patience) {
        this.slack = slack;
        this.patience = patience;
        request = HttpRequest.newBuilder(address)
                .header("Content-Type", "application/json")
                .header("User-Agent", "jobsift");
        if (address.getUserInfo() != null) {
            request.setHeader(
                    "Authorization",
                    "Basic "
                            + Base64.getEncoder()
                                    .encodeToString(address.getUserInfo().getBytes(UTF_8)));
        }
        headers.forEach(request::setHeader);
    }

    public SendResult post(byte[] body) throws InterruptedException {
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        // The client's own timeout does not cover a response that starts and never ends.
        CompletableFuture<HttpResponse<Void>> answer = client.sendAsync(
                request.copy()
                        .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> part.ifPresent(
                        bytes -> start.write(bytes, 0, Math.min(bytes.length, LONGEST_CODE - start.size())))));
        try {
            return resultOf(
                    answer.get(patience.toMillis(), TimeUnit.MILLISECONDS),
                    start.toString(UTF_8).strip());
        } catch (TimeoutException e) {
            return new SendResult.Failed("it did not answer in time", Duration.ZERO);
        } catch (ExecutionException e) {
            return new SendResult.Failed(reasonFor(e.getCause()), Duration.ZERO);
        } finally {
            answer.cancel(true);
        }
    }

    private SendResult resultOf(HttpResponse<Void> response, String body) {
        int status = response.statusCode();
        if (status / 100 == 2) {
            return new SendResult.Delivered();
        }
        boolean coded = ERROR_CODE.matcher(body).matches();
        String reason = "it answered with status " + status + (coded ? " (" + body + ")" : "");
        if (ABOUT_THE_BODY.contains(status) || (slack && coded && SLACK_REFUSALS.contains(status))) {
            return new SendResult.Refused(reason);
        }
        Duration asked = response.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                .orElse(Duration.ZERO);
        return new SendResult.Failed(reason, asked);
    }

    private static String reasonFor(@Nullable Throwable failure) {
        if (failure instanceof ConnectException) {
            return "no connection could be made";
        }
        return failure instanceof SSLException ? "TLS failed: " + failure.getMessage() : "the connection broke";
    }
}
