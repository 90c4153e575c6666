package io.jobsift.search.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** Gives the answers that a real node gives only on a bad day. */
public final class FakeOpenSearch implements AutoCloseable {
    public static final InetSocketAddress FREE_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    public record Request(String path, String authorization, String body) {}

    public record Answer(int status, String body) {}

    private final HttpServer server;
    private final List<Request> requests = new CopyOnWriteArrayList<>();

    public FakeOpenSearch(Function<Request, Answer> answers) throws IOException {
        this(HttpServer.create(FREE_PORT, 0), answers);
    }

    public FakeOpenSearch(HttpServer server, Function<Request, Answer> answers) {
        this.server = server;
        server.createContext("/", exchange -> answer(exchange, answers));
        server.start();
    }

    public static Answer error(int status, String type) {
        return new Answer(
                status, "{\"error\":{\"type\":\"%s\",\"reason\":\"because\"},\"status\":%d}".formatted(type, status));
    }

    private void answer(HttpExchange exchange, Function<Request, Answer> answers) throws IOException {
        Request request = new Request(
                exchange.getRequestURI().getPath(),
                exchange.getRequestHeaders().getFirst("Authorization"),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        requests.add(request);
        Answer answer = answers.apply(request);
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(answer.status(), 0);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(answer.body().getBytes(UTF_8));
        }
    }

    public int port() {
        return server.getAddress().getPort();
    }

    public SearchAccess access() {
        return SearchAccess.plain("http://127.0.0.1:" + port());
    }

    public List<Request> requests() {
        return requests;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
