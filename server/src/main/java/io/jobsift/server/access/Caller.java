package io.jobsift.server.access;

import io.javalin.http.Context;
import io.jobsift.search.client.Viewer;
import java.util.Optional;

/** The signed-in sender of a request. */
public record Caller(String name, boolean operator, Proof proof) {
    private static final String ATTRIBUTE = Caller.class.getName();

    /** How the name is known. */
    public enum Proof {
        TOKEN,
        SESSION,
        PROXY
    }

    /** Throws {@link Refusal} if nobody is signed in, so a route that was left open by mistake still shows nothing. */
    public static Caller of(Context context) {
        return find(context)
                .orElseThrow(
                        () -> new Refusal(
                                401,
                                "This needs a valid token, sent as \"Authorization: Bearer TOKEN\". \"jobsift token issue USER\" makes one."));
    }

    public static Optional<Caller> find(Context context) {
        return Optional.ofNullable(context.attribute(ATTRIBUTE));
    }

    public Viewer viewer() {
        return operator ? Viewer.OPERATOR : Viewer.user(name);
    }

    void attachTo(Context context) {
        context.attribute(ATTRIBUTE, this);
    }
}
