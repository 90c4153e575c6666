package io.jobsift.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.server.access.Refusal;
import io.jobsift.server.access.TokenFileException;
import io.jobsift.server.api.Problem;
import io.jobsift.server.otlp.OtlpRoute;
import io.jobsift.server.pages.PageRoutes;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers whatever a route throws: with a {@link Problem} under {@code /api}, and with a page elsewhere. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    static void register(RoutesConfig routes) {
        routes.exception(Refusal.class, (refusal, context) -> answer(context, refusal.status(), refusal.getMessage()));
        routes.exception(QueryException.class, (failure, context) -> answer(context, 400, failure.getMessage()));
        routes.exception(
                SearchUnavailableException.class, (failure, context) -> answer(context, 503, failure.getMessage()));
        routes.exception(TokenFileException.class, (failure, context) -> {
            LOG.warn("{}", failure.getMessage());
            answer(context, 503, "The server cannot read its token file, so it admits nobody. Its log says why.");
        });
        routes.exception(
                HttpResponseException.class,
                (failure, context) -> answer(
                        context,
                        failure.getStatus(),
                        failure.getStatus() == 404
                                ? "Nothing is at this address. Check its spelling."
                                : failure.getMessage()));
        routes.exception(
                InterruptedException.class, (_stop, context) -> answer(context, 503, "The server is stopping."));
        routes.exception(Exception.class, (failure, context) -> {
            LOG.error("{} {} failed", context.method(), context.path(), failure);
            answer(context, 500, "This is a fault in jobsift. The server's log has the details for a report.");
        });
    }

    static boolean isApi(Context context) {
        return context.path().startsWith("/api/") || context.path().equals(OtlpRoute.PATH);
    }

    private static void answer(Context context, int status, @Nullable String message) {
        if (status == 401) {
            context.header("WWW-Authenticate", "Bearer");
        }
        if (context.path().equals(OtlpRoute.PATH)) {
            OtlpRoute.fail(context, status, String.valueOf(message));
        } else if (isApi(context)) {
            context.status(status).json(Problem.of(String.valueOf(message)));
        } else {
            PageRoutes.showFailure(context, status, String.valueOf(message));
        }
    }
}
