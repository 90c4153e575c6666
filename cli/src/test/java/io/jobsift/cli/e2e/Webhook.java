package io.jobsift.cli.e2e;

import com.sun.net.httpserver.HttpServer;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A receiver on loopback that keeps the incidents it accepts. */
final class Webhook implements AutoCloseable {
    private final HttpServer server;
    private final List<Incident> accepted = new CopyOnWriteArrayList<>();
    private final AtomicInteger turnedAway = new AtomicInteger();
    private volatile boolean down;

    Webhook() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            Incident incident = Json.read(exchange.getRequestBody().readAllBytes(), Incident.class);
            boolean failing = down;
            if (failing) {
                turnedAway.incrementAndGet();
            } else {
                accepted.add(incident);
            }
            exchange.sendResponseHeaders(failing ? 503 : 204, -1);
            exchange.close();
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hook";
    }

    /** While it is down it answers 503. */
    void down(boolean value) {
        down = value;
    }

    int turnedAway() {
        return turnedAway.get();
    }

    /** Tests on one stack keep apart by their clusters. */
    List<Incident> from(String cluster) {
        return accepted.stream()
                .filter(incident -> incident.cluster().equals(cluster))
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
