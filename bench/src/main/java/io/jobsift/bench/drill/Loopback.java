package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.Executors;

/** HTTP calls on this machine. */
final class Loopback {
    static final String ADDRESS = "127.0.0.1";
    static final int OK = 200;

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Loopback() {}

    static String url(int port) {
        return "http://" + ADDRESS + ":" + port;
    }

    /** Serves until this process ends, and returns the URL. A handler that throws drops its connection. */
    static String serve(HttpHandler handler) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                handler.handle(exchange);
            }
        });
        server.setExecutor(Executors.newCachedThreadPool());
        server.start();
        return url(server.getAddress().getPort());
    }

    static HttpRequest.Builder request(String url) {
        return HttpRequest.newBuilder(URI.create(url)).timeout(Duration.ofSeconds(30));
    }

    static HttpResponse<byte[]> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    /** Throws for any status but 200. */
    static byte[] body(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<byte[]> response = send(request);
        if (response.statusCode() != OK) {
            throw new IOException(
                    response.uri() + " answered " + response.statusCode() + ": " + new String(response.body(), UTF_8));
        }
        return response.body();
    }

    static boolean answers(HttpRequest.Builder request) throws InterruptedException {
        try {
            return send(request).statusCode() == OK;
        } catch (IOException notYet) {
            return false;
        }
    }
}
