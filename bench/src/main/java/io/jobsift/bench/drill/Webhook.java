package io.jobsift.bench.drill;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The receiver of the drill's alerts. */
final class Webhook {
    private final Collection<Incident> heard = new ConcurrentLinkedQueue<>();
    private final String url;

    Webhook() throws IOException {
        url = Loopback.serve(exchange -> {
            heard.add(Json.read(exchange.getRequestBody().readAllBytes(), Incident.class));
            exchange.sendResponseHeaders(Loopback.OK, -1);
        });
    }

    String url() {
        return url;
    }

    /** Delivery is at least once, so there may be repeats. */
    List<Incident> heard() {
        return List.copyOf(heard);
    }
}
