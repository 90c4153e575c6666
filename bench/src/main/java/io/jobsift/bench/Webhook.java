package io.jobsift.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A receiver on loopback that notes when each job was first named, and by which incidents. */
final class Webhook implements AutoCloseable {
    private final HttpServer server;
    private final Map<String, Long> firstNanos = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> incidents = new ConcurrentHashMap<>();

    Webhook() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::receive);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Waits to hear of each job once, and prints how long after its time, by {@link System#nanoTime}, that was. */
    void printDelays(String name, Map<String, Long> written) throws IOException, InterruptedException {
        Lab.await("the alerts", () -> firstNanos.keySet().containsAll(written.keySet()));
        Samples seconds = new Samples();
        written.forEach((job, nanos) -> {
            Lab.expect("the incidents of job " + job, incidentsOf(job), 1);
            seconds.add((requireNonNull(firstNanos.get(job)) - nanos) / 1e9);
        });
        Lab.row(
                name,
                "%.2f s median, %.2f s at the 99th percentile, %.2f s at worst, of %d",
                seconds.median(),
                seconds.percentile(99),
                seconds.percentile(100),
                written.size());
    }

    int incidentsOf(String job) {
        return incidents.getOrDefault(job, Set.of()).size();
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            long now = System.nanoTime();
            JsonNode incident = Json.mapper().readTree(body);
            for (JsonNode job : incident.path("jobs")) {
                incidents
                        .computeIfAbsent(job.asText(), _job -> ConcurrentHashMap.newKeySet())
                        .add(incident.path("id").asText());
                firstNanos.putIfAbsent(job.asText(), now);
            }
            exchange.sendResponseHeaders(204, -1);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
