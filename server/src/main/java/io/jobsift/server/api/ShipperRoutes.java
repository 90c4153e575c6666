package io.jobsift.server.api;

import io.javalin.http.HandlerType;
import io.jobsift.protocol.http.RecordBatch;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.server.access.Refusal;
import io.jobsift.server.intake.Intake;
import io.jobsift.server.intake.ShipmentScreen;
import java.util.List;

/** What jobsift's own shippers call. A shipper's token opens these routes and no others of the API. */
final class ShipperRoutes {
    private final Intake intake;
    private final Redactor redactor;

    ShipperRoutes(Intake intake, Redactor redactor) {
        this.intake = intake;
        this.redactor = redactor;
    }

    List<Route> routes() {
        return List.of(
                Route.json("/caller", List.of(), call -> call.caller().identity()),
                new Route(HandlerType.POST, "/shipments", List.of(), this::ship));
    }

    private void ship(Call call) throws InterruptedException {
        if (!RecordBatch.CONTENT_TYPE.equals(call.context().contentType())) {
            throw new Refusal(415, "This route is for \"jobsift ship\". Other shippers send OTLP to /v1/logs.");
        }
        call.reply(intake.take(call.context(), new ShipmentScreen(call.caller(), redactor)::screen));
    }
}
