package io.jobsift.cli.e2e;

import static io.jobsift.cli.e2e.Notifiers.incident;
import static io.jobsift.cli.e2e.Notifiers.publish;
import static io.jobsift.schemas.Incident.Status.FIRING;
import static io.jobsift.schemas.Incident.Status.RESOLVED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.stack.embedded.ReservedPorts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Needs Debian's prometheus-alertmanager. */
class AlertmanagerSystemIT {
    private final List<String> sentOn = new CopyOnWriteArrayList<>();
    private HttpServer pager;
    private String address;

    @BeforeEach
    void listen() throws IOException {
        pager = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        pager.createContext("/", exchange -> {
            sentOn.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        pager.start();
    }

    @AfterEach
    void stop() {
        pager.stop(0);
    }

    @Test
    void alertsFireChangeKindAreRepeatedAfterBothRestartAndResolve() throws Exception {
        address = "127.0.0.1:" + ReservedPorts.any();
        String receiver = Notifiers.receiver("alertmanager-it", "alertmanager", "http://" + address);

        try (Running alertmanager = startAlertmanager();
                Running notify = Notifiers.start(receiver)) {
            publish(incident("am", "4711", 1, FIRING, CauseKind.HANG));
            notify.awaitThat(() -> kinds().equals(List.of("hang")));
            JsonNode alert = alerts().get(0);
            assertThat(alert.at("/labels/job_id").asText()).isEqualTo("4711");
            assertThat(alert.at("/annotations/summary").asText()).isEqualTo("Job 4711 failed.");
            assertThat(alert.get("generatorURL").asText()).contains("/jobs/");

            publish(longAgo(incident("am", "4711", 2, FIRING, CauseKind.CRASH)));
            alertmanager.awaitThat(() -> kinds().equals(List.of("crash")));
        }

        // Alertmanager keeps its alerts in memory, so the new one knows of none.
        try (Running alertmanager = startAlertmanager();
                Running notify = Notifiers.start(receiver)) {
            notify.awaitThat(() -> kinds().equals(List.of("crash")));

            // As after an outage, a start and an end come back to back.
            publish(
                    incident("am", "4712", 1, FIRING, CauseKind.GPU),
                    incident("am", "4712", 2, RESOLVED, CauseKind.GPU));
            alertmanager.awaitThat(() -> sentOn.stream().anyMatch(body -> body.contains("4712")));

            publish(incident("am", "4711", 3, RESOLVED, CauseKind.CRASH));
            // An alert that merely lapses would take longer than this waits.
            alertmanager.awaitThat(() -> kinds().equals(List.of("gpu")));
        }
    }

    private static Incident longAgo(Incident incident) {
        ObjectNode fields = Json.mapper().valueToTree(incident);
        fields.put("updated", incident.updated().minusSeconds(900).toString());
        return Json.mapper().convertValue(fields, Incident.class);
    }

    private Running startAlertmanager() throws IOException {
        Path folder = Scratch.folder("alertmanager");
        Path config = Files.writeString(folder.resolve("alertmanager.yml"), """
                route: {receiver: pager, group_wait: 1s, group_interval: 2s}
                receivers: [{name: pager, webhook_configs: [{url: "http://127.0.0.1:%d", send_resolved: false}]}]
                """.formatted(
                        pager.getAddress().getPort()));
        Running alertmanager = new Running(new ProcessBuilder(
                "prometheus-alertmanager",
                "--config.file=" + config,
                "--storage.path=" + folder,
                "--web.listen-address=" + address,
                "--cluster.listen-address="));
        alertmanager.awaitThat(() -> alertmanager.stderr().contains("Listening on"));
        return alertmanager;
    }

    private List<String> kinds() {
        return alerts().findValuesAsText("kind");
    }

    private JsonNode alerts() {
        URI query = URI.create("http://" + address + "/api/v2/alerts?filter=cluster%3Dam");
        return Json.read(Stack.send(HttpRequest.newBuilder(query)).body().getBytes(UTF_8), JsonNode.class);
    }
}
