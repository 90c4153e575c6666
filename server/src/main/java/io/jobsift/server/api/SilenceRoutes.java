package io.jobsift.server.api;

import io.javalin.http.HandlerType;
import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceRequest;
import io.jobsift.schemas.Incident;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Refusal;
import java.io.IOException;
import java.time.Instant;
import java.util.List;

/** Silences. An owner's can only ever hold back the incidents of their own jobs; an operator's, any. */
final class SilenceRoutes {
    private static final int MOST_OF_A_USER = 100;
    private static final String EXAMPLE =
            "{\"conditions\": {\"job\": \"4711\"}, \"duration\": \"2h\", \"reason\": \"Known.\"}";

    private final Search search;
    private final Pipeline pipeline;

    SilenceRoutes(Search search, Pipeline pipeline) {
        this.search = search;
        this.pipeline = pipeline;
    }

    List<Route> routes() {
        return List.of(
                Route.json("/silences", List.of(), call -> LogRoutes.whole(visible(call))),
                new Route(HandlerType.POST, "/silences", List.of(), this::add),
                new Route(HandlerType.DELETE, "/silences/{id}", List.of(), this::end));
    }

    private void add(Call call) throws InterruptedException {
        Silence silence;
        try {
            silence = call.strictBody(SilenceRequest.class, EXAMPLE).grant(call.callerName(), Instant.now());
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, String.valueOf(e.getMessage()));
        }
        call.reply(201, publish(call.viewer() instanceof Viewer.User user ? ownOnly(call, silence, user) : silence));
    }

    private Silence ownOnly(Call call, Silence silence, Viewer.User user) {
        Silence.Conditions asked = silence.conditions();
        Incident.Scope scope = asked.incident() == null
                ? asked.scope()
                : search.incidents()
                        .find(user, asked.incident())
                        .orElseThrow(() ->
                                new Refusal(404, "There is no incident \"" + asked.incident() + "\" that you may see."))
                        .scope();
        if ((scope != null && scope != Incident.Scope.JOB)
                || (asked.owner() != null && !asked.owner().equals(user.name()))) {
            throw new Refusal(403, "You may silence the incidents of your own jobs. Others need an operator.");
        }
        if (visible(call).stream()
                        .filter(known -> !known.expiredAt(silence.from()))
                        .count()
                >= MOST_OF_A_USER) {
            throw new Refusal(429, "You have " + MOST_OF_A_USER + " silences already. End some, or use a wider one.");
        }
        return silence.narrowedTo(user.name());
    }

    private void end(Call call) throws InterruptedException {
        Silence silence = visible(call).stream()
                .filter(known -> known.id().equals(call.path("id")))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        404,
                        "There is no silence " + call.path("id")
                                + " that you may end. \"jobsift silence list\" shows their ids."));
        call.reply(publish(silence.endedAt(Instant.now())));
    }

    private List<Silence> visible(Call call) {
        Viewer viewer = call.viewer();
        try {
            return pipeline.readSilences().stream()
                    .filter(silence -> !(viewer instanceof Viewer.User user) || silence.belongsTo(user.name()))
                    .toList();
        } catch (IOException e) {
            throw new Refusal(503, String.valueOf(e.getMessage()));
        }
    }

    private Silence publish(Silence silence) throws InterruptedException {
        try {
            pipeline.publish(silence);
            return silence;
        } catch (IOException e) {
            throw new Refusal(503, String.valueOf(e.getMessage()));
        }
    }
}
