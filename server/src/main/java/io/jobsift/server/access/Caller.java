package io.jobsift.server.access;

import io.javalin.http.Context;
import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.search.client.Viewer;
import java.util.Optional;

/** The signed-in sender of a request. */
public record Caller(Identity identity, Proof proof) {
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
                .orElseThrow(() -> new Refusal(
                        401,
                        "This needs a valid token, sent as \"Authorization: Bearer TOKEN\". One that has expired or was revoked is not."
                                + " \"jobsift token issue USER\" makes one."));
    }

    public static Optional<Caller> find(Context context) {
        return Optional.ofNullable(context.attribute(ATTRIBUTE));
    }

    public String name() {
        return identity.user();
    }

    public boolean operator() {
        return identity.role() == TokenRole.OPERATOR;
    }

    /** The one owner whose jobs it may ship; empty if it may name any. */
    public Optional<String> onlyOwner() {
        return identity.role() == TokenRole.USER ? Optional.of(name()) : Optional.empty();
    }

    /** Throws {@link Refusal} for a shipper's token. */
    public Viewer viewer() {
        return switch (identity.role()) {
            case USER -> Viewer.user(name());
            case OPERATOR -> Viewer.OPERATOR;
            case SHIPPER ->
                throw new Refusal(403, "A shipper's token can only ship. Reading needs a user's or an operator's.");
        };
    }

    void attachTo(Context context) {
        context.attribute(ATTRIBUTE, this);
    }
}
