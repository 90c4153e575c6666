package io.jobsift.server.api;

import io.javalin.router.JavalinDefaultRoutingApi;
import io.jobsift.search.Search;

/** The routes under {@link #PREFIX}. The server admits a request before it gets here. */
public final class Api {
    public static final String PREFIX = "/api/v1";

    public Api(Search search, Pipeline pipeline) {}

    /** Adds the routes, which answer their own failures with a {@link Problem}. */
    public void register(JavalinDefaultRoutingApi routes) {}
}
