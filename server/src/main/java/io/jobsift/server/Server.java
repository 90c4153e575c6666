package io.jobsift.server;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinException;
import io.jobsift.protocol.http.ServerClient;
import io.jobsift.schemas.Json;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Gate;
import io.jobsift.server.access.TokenFileException;
import io.jobsift.server.access.TokenStore;
import io.jobsift.server.api.Api;
import io.jobsift.server.api.Pipeline;
import io.jobsift.server.intake.Intake;
import io.jobsift.server.otlp.OtlpRoute;
import io.jobsift.server.pages.PageRoutes;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The API and the pages on one port. It keeps no state, so any number may serve one OpenSearch and one token file. */
public final class Server implements AutoCloseable {
    /** A pasted line travels in the address, at up to nine bytes a character, and again as the referrer. */
    private static final int LARGEST_HEADERS = 128 * 1024;

    private static final Set<String> SHIPPING_PATHS =
            Set.of(ServerClient.CALLER_PATH, ServerClient.SHIPMENTS_PATH, OtlpRoute.PATH);

    private final Javalin javalin;
    private final Search search;
    private final TokenStore tokens;

    private Server(Javalin javalin, Search search, TokenStore tokens) {
        this.javalin = javalin;
        this.search = search;
        this.tokens = tokens;
    }

    /**
     * Returns once it listens, whether or not OpenSearch answers. The caller closes {@code search}.
     *
     * @throws CannotListenException if the address cannot be had
     * @throws TokenFileException if the token file is there but unreadable
     */
    public static Server start(ServerSettings settings, Search search, Pipeline pipeline, MeterRegistry meters) {
        TokenStore tokens = new TokenStore(settings.tokenFile());
        tokens.list();
        Gate gate = new Gate(tokens, settings.proxy(), settings.operators(), settings.names());
        PageRoutes pages = new PageRoutes(search, gate, pipeline.knownSilences());
        Intake intake = new Intake(pipeline, settings.userBytesPerSecond());
        Javalin javalin = Javalin.create(config -> {
            configure(config, meters);
            config.routes.before(context -> admit(gate, pages, context));
            Failures.register(config.routes);
            pages.register(config.routes);
            new Api(search, pipeline, intake, settings.redactor()).register(config.routes);
            config.routes.post(OtlpRoute.PATH, new OtlpRoute(intake, settings.redactor())::take);
        });
        try {
            javalin.start(settings.bind(), settings.port());
        } catch (JavalinException e) {
            throw new CannotListenException(settings, e);
        }
        return new Server(javalin, search, tokens);
    }

    public int port() {
        return javalin.port();
    }

    /** Why requests fail just now; empty when all is well. It asks OpenSearch. */
    public Optional<String> trouble() {
        try {
            tokens.list();
        } catch (TokenFileException e) {
            return Optional.ofNullable(e.getMessage());
        }
        return search.trouble();
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private static void configure(JavalinConfig config, MeterRegistry meters) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.jsonMapper(new JavalinJackson(Json.mapper(), false));
        config.jetty.modifyHttpConfiguration(http -> {
            http.setRequestHeaderSize(LARGEST_HEADERS);
            http.setMaxResponseHeaderSize(LARGEST_HEADERS);
        });
        config.requestLogger.http((context, milliseconds) -> meters.timer(
                        "jobsift.http.requests",
                        "route",
                        route(context),
                        "status",
                        Integer.toString(context.statusCode()))
                .record((long) (milliseconds * 1000), TimeUnit.MICROSECONDS));
    }

    /** The pattern and not the path, so that neither job ids nor a scanner's guesses become labels. */
    private static String route(Context context) {
        return Optional.ofNullable(context.endpoints().lastHttpEndpoint())
                .map(endpoint -> endpoint.path)
                .orElse("none");
    }

    /** Every path needs a caller who may read unless it is named here, so a new route is closed from the start. */
    private static void admit(Gate gate, PageRoutes pages, Context context) {
        SecurityHeaders.addTo(context);
        gate.identify(context);
        if (!Failures.isApi(context) && pages.followedLink(context)) {
            context.skipRemainingHandlers();
        } else if (SHIPPING_PATHS.contains(context.path())) {
            Caller.of(context);
        } else if (!PageRoutes.isPublic(context.path())) {
            Caller.of(context).viewer();
        }
    }
}
