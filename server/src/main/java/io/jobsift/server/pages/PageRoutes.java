package io.jobsift.server.pages;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Gate;

/** The routes of the pages. */
public final class PageRoutes {
    private static final String ASSETS = "/assets";
    private static final String SIGN_OUT = "/sign-out";
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    private final Search search;
    private final Silences silences;
    private final SignInPage signIn;

    public PageRoutes(Search search, Gate gate, Silences silences) {
        this.silences = silences;
        this.search = search;
        this.signIn = new SignInPage(gate);
    }

    public void register(RoutesConfig routes) {
        routes.get(ASSETS + "/{name}", new Assets("assets/")::serve);
        routes.get(ASSETS + "/uplot/{name}", new Assets(UPLOT)::serve);
        routes.get("/", new JobsPage(search.jobs())::show);
        routes.get("/jobs/{job}", new JobPage(search)::show);
        routes.get("/jobs/{job}/log", new LogPage(search)::show);
        routes.get("/search", new SearchPage(search.events())::show);
        routes.get("/fleet", new FleetPage(search, silences)::show);
        routes.get(SignInPage.PATH, context -> context.redirect("/", HttpStatus.SEE_OTHER));
        routes.post(SignInPage.PATH, signIn::submit);
        routes.post(SIGN_OUT, signIn::signOut);
    }

    /** Whether a path is for those who are not signed in as well. */
    public static boolean isPublic(String path) {
        return path.startsWith(ASSETS + "/") || path.equals(SignInPage.PATH) || path.equals(SIGN_OUT);
    }

    /** Answers the request if it is a link with a token, and says whether it was. */
    public boolean followedLink(Context context) {
        String token = context.queryParam("token");
        if (token == null || !context.method().equals(HandlerType.GET)) {
            return false;
        }
        signIn.followLink(context, token);
        return true;
    }

    public static void showFailure(Context context, int status, String message) {
        if (status == HttpStatus.UNAUTHORIZED.getCode()) {
            SignInPage.show(context);
        } else {
            ErrorPage.show(context, status, message);
        }
    }
}
