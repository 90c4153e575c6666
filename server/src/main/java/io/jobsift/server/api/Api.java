package io.jobsift.server.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Json;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Refusal;
import io.jobsift.server.intake.Intake;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** The routes under {@link #PREFIX}. The server admits a request before it gets here. */
public final class Api {
    public static final String PREFIX = "/api/v1";
    /** On a report that was asked for with {@code wait}: whether it reflects all that was shipped before the request. */
    public static final String CURRENT_HEADER = "Jobsift-Current";
    /** On an export: how many items matched, which may be more than it holds. */
    public static final String TOTAL_HEADER = "Jobsift-Total";

    public static final int MOST_EXPORTED_ROWS = 1_000_000;
    public static final int LONGEST_WAIT_SECONDS = 300;

    /** Jetty's status for closing the connection without ending the body. */
    private static final int ABORT = -1;

    private final List<Route> routes = new ArrayList<>();

    public Api(Search search, Pipeline pipeline, Intake intake, Redactor redactor) {
        JobRoutes jobs = new JobRoutes(search, pipeline);
        routes.addAll(jobs.routes());
        routes.addAll(new LogRoutes(search, jobs).routes());
        routes.addAll(new SearchRoutes(search).routes());
        routes.addAll(new FleetRoutes(search, pipeline).routes());
        routes.addAll(new SilenceRoutes(search, pipeline).routes());
        routes.addAll(new ShipperRoutes(intake, redactor).routes());
        routes.addAll(new ExportRoutes(search).routes());
        routes.add(Route.json("/openapi.json", List.of(), _call -> description()));
    }

    /** Adds the routes, which answer their own failures with a {@link Problem}. */
    public void register(JavalinDefaultRoutingApi router) {
        for (Route route : routes) {
            router.addHttpHandler(route.method(), PREFIX + route.path(), context -> answer(route, context));
        }
    }

    List<Route> routes() {
        return routes;
    }

    static JsonNode description() {
        try (InputStream in = requireNonNull(Api.class.getResourceAsStream("openapi.json"))) {
            return Json.read(in.readAllBytes(), JsonNode.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void answer(Route route, Context context) throws IOException {
        try {
            route.action().answer(new Call(context, route.parameters()));
        } catch (Refusal e) {
            fail(context, e.status(), Problem.of(String.valueOf(e.getMessage())));
        } catch (QueryException e) {
            fail(
                    context,
                    400,
                    new Problem(
                            String.valueOf(e.getMessage()),
                            e.position().isPresent() ? e.position().getAsInt() : null));
        } catch (SearchUnavailableException e) {
            fail(context, 503, Problem.of(String.valueOf(e.getMessage())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            fail(context, 503, Problem.of("The server is stopping."));
        } catch (RuntimeException e) {
            if (context.res().isCommitted()) {
                context.res().sendError(ABORT);
            }
            throw e;
        }
    }

    /** Half a log must never look like a whole one, so an answer that has begun is broken off. */
    private static void fail(Context context, int status, Problem problem) throws IOException {
        if (context.res().isCommitted()) {
            context.res().sendError(ABORT);
            return;
        }
        context.res().resetBuffer();
        context.removeHeader("Content-Disposition");
        context.status(status).contentType("application/json").result(Json.bytes(problem));
    }
}
