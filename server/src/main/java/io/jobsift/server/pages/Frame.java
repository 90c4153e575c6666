package io.jobsift.server.pages;

import io.javalin.http.Context;
import io.jobsift.server.access.Caller;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What every page has around its content.
 *
 * @param caller null before sign-in
 * @param refreshes the browser fetches the page again every few seconds, and swaps the parts marked {@code data-live}
 */
record Frame(String title, Address address, @Nullable Caller caller, Instant now, boolean refreshes) {
    static Frame of(Context context, String title) {
        return new Frame(title, Address.of(context), Caller.find(context).orElse(null), Instant.now(), false);
    }

    Frame refreshing(boolean wanted) {
        return new Frame(title, address, caller, now, wanted);
    }

    boolean operator() {
        return caller != null && caller.operator();
    }

    /** The value of {@code aria-current} for the link to a section. */
    @Nullable
    String current(String section) {
        String path = address.path().startsWith("/jobs/") ? "/" : address.path();
        return path.equals(section) ? "page" : null;
    }
}
