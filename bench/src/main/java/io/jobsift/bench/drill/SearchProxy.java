package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import io.jobsift.config.settings.Login;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands before OpenSearch, and answers 429 on demand. If OpenSearch is away, it drops the connection. */
final class SearchProxy {
    private static final int TOO_MANY_REQUESTS = 429;
    private static final byte[] REFUSAL = """
            {"error": {"type": "rejected_execution_exception", "reason": "the drill says so"}, "status": 429}
            """.getBytes(UTF_8);

    private final String target;
    private final Login login;
    private final String url;
    private final AtomicInteger refusals = new AtomicInteger();
    private volatile boolean refusing;

    SearchProxy(String target, Login login) throws IOException {
        this.login = login;
        this.target = target;
        url = Loopback.serve(this::answer);
    }

    String url() {
        return url;
    }

    /** A request to OpenSearch itself, with its login. */
    HttpRequest.Builder direct(String path) {
        return Loopback.request(target + path).header("Authorization", login.basic());
    }

    void refuse() {
        refusals.set(0);
        refusing = true;
    }

    int refusals() {
        return refusals.get();
    }

    void relent() {
        refusing = false;
    }

    private void answer(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        if (refusing) {
            refusals.incrementAndGet();
            reply(exchange, TOO_MANY_REQUESTS, REFUSAL);
            return;
        }
        HttpRequest.Builder request = direct(exchange.getRequestURI().toString())
                .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofByteArray(body));
        for (String header : List.of("Content-Type", "Content-Encoding")) {
            exchange.getRequestHeaders()
                    .getOrDefault(header, List.of())
                    .forEach(value -> request.header(header, value));
        }
        try {
            HttpResponse<byte[]> response = Loopback.send(request);
            reply(exchange, response.statusCode(), response.body());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void reply(HttpExchange exchange, int status, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }
}
