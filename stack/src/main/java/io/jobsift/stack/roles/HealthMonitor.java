package io.jobsift.stack.roles;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import io.jobsift.server.ServerSettings;
import io.jobsift.stack.settings.WebSettings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The metrics and the state of a process's roles, served as {@code /metrics}, {@code /healthz} and {@code /readyz}. */
public final class HealthMonitor implements AutoCloseable {
    private static final int OK = 200;
    private static final int NOT_FOUND = 404;
    private static final int UNAVAILABLE = 503;

    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<String, Supplier<Optional<String>>> roles = new ConcurrentSkipListMap<>();
    private final ExecutorService threads = Executors.newFixedThreadPool(4);
    private @Nullable HttpServer server;
    private volatile boolean started;

    /** Listens if a port is configured, and returns the URL. */
    public Optional<String> listen(Configuration configuration) {
        Optional<Integer> port = configuration.get(Keys.METRICS_PORT);
        if (port.isEmpty()) {
            return Optional.empty();
        }
        String bind = configuration.get(Keys.METRICS_BIND).orElse(ServerSettings.LOOPBACK);
        HttpServer listening;
        try {
            listening = HttpServer.create(new InetSocketAddress(bind, port.get()), 0);
        } catch (IOException e) {
            throw new UserError(
                    "Cannot serve metrics on %s:%d (%s). Choose another --metrics-port or metrics.bind."
                            .formatted(bind, port.get(), e.getMessage()),
                    e);
        }
        List.of(new JvmMemoryMetrics(), new ProcessorMetrics(), new FileDescriptorMetrics(), new UptimeMetrics())
                .forEach(binder -> binder.bindTo(meters));
        listening.createContext("/", this::answer);
        listening.setExecutor(threads);
        listening.start();
        server = listening;
        return Optional.of(WebSettings.localUrl(bind, listening.getAddress().getPort()));
    }

    MeterRegistry meters() {
        return meters;
    }

    void watch(String role, Supplier<Optional<String>> trouble) {
        roles.put(role, trouble);
        Gauge.builder("jobsift.role.ready", () -> trouble.get().isEmpty() ? 1 : 0)
                .description("1 while the role does its work")
                .tag("role", role)
                .register(meters);
    }

    /** Every role of the process is now watched. Before this, the process is not ready. */
    public void started() {
        started = true;
    }

    /** One sentence for each role that cannot work now. */
    List<String> troubles() {
        return roles.entrySet().stream()
                .flatMap(role -> role.getValue().get().map(trouble -> role.getKey() + ": " + trouble).stream())
                .toList();
    }

    @Override
    public void close() {
        if (server != null) {
            server.stop(0);
        }
        threads.shutdown();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            switch (exchange.getRequestURI().getPath()) {
                case "/metrics" -> send(exchange, OK, meters.scrape());
                case "/healthz" -> send(exchange, OK, "alive\n");
                case "/readyz" -> {
                    List<String> troubles = started ? troubles() : List.of("starting");
                    send(
                            exchange,
                            troubles.isEmpty() ? OK : UNAVAILABLE,
                            (troubles.isEmpty() ? "ready" : String.join("\n", troubles)) + "\n");
                }
                default -> send(exchange, NOT_FOUND, "There are /metrics, /healthz and /readyz.\n");
            }
        }
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
