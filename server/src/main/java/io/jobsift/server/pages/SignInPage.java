package io.jobsift.server.pages;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.jobsift.server.access.Gate;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;

/** Trades a token, from a link or from the form, for a session cookie. */
final class SignInPage {
    static final String PATH = "/sign-in";
    /** A path of this server. Browsers read {@code //host} and {@code /\host} as another site. */
    private static final Pattern LOCAL = Pattern.compile("/(?![/\\\\])[!-~]*");

    private final Gate gate;

    SignInPage(Gate gate) {
        this.gate = gate;
    }

    /** @param next where to go after signing in */
    record View(Frame frame, String next, boolean refused) {}

    /** Stands in for the page that was asked for, so that its address and its fragment survive. */
    static void show(Context context) {
        show(context, Address.of(context).href(), false);
    }

    /** Sends the browser on to the same address without the token, which so stays out of history and bookmarks. */
    void followLink(Context context, String token) {
        signIn(context, token, Address.of(context).with("token", null).href());
    }

    void submit(Context context) {
        String pasted = requireNonNullElse(context.formParam("token"), "").strip();
        // People paste the whole link as often as the token.
        signIn(
                context,
                pasted.substring(pasted.lastIndexOf('=') + 1),
                requireNonNullElse(context.formParam("next"), "/"));
    }

    void signOut(Context context) {
        gate.signOut(context);
        context.redirect("/", HttpStatus.SEE_OTHER);
    }

    private void signIn(Context context, String token, String wanted) {
        String next = LOCAL.matcher(wanted).matches() ? wanted : "/";
        Optional<String> writeKey = gate.signIn(context, token);
        if (writeKey.isPresent()) {
            boolean browser = requireNonNullElse(context.header("Accept"), "").contains("text/html");
            context.redirect(browser ? withKey(next, writeKey.get()) : next, HttpStatus.SEE_OTHER);
        } else {
            show(context, next, true);
        }
    }

    /** Only scripts of this origin see a fragment. They store the key, and put back the fragment that follows it. */
    private static String withKey(String next, String key) {
        String[] parts = next.split("#", 2);
        return parts[0] + "#write-key=" + key + (parts.length > 1 ? "&" + parts[1] : "");
    }

    private static void show(Context context, String next, boolean refused) {
        Frame frame = new Frame("Sign in", Address.of(PATH), null, Instant.now(), false);
        HtmlTemplates.render(context.status(HttpStatus.UNAUTHORIZED), "signIn", new View(frame, next, refused));
    }
}
