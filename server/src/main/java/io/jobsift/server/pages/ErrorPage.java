package io.jobsift.server.pages;

import io.javalin.http.Context;

/** Says why a page cannot be shown. */
record ErrorPage(Frame frame, String message) {
    static void show(Context context, int status, String message) {
        String title = switch (status) {
            case 400 -> "This cannot be asked as it stands";
            case 403, 421 -> "Refused";
            case 404, 405 -> "Not found";
            case 503 -> "No answer just now";
            default -> "jobsift failed";
        };
        // An outage heals by itself, and then so does the page.
        HtmlTemplates.render(
                context.status(status),
                "error",
                new ErrorPage(Frame.of(context, title).refreshing(status == 503), message));
    }
}
