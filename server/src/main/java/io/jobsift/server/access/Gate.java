package io.jobsift.server.access;

import io.javalin.http.Context;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides who sent a request: a bearer token first, then the trusted proxy's header, then the session cookie. */
public final class Gate {
    private static final String BEARER = "Bearer ";

    private final TokenStore tokens;
    private final @Nullable ProxySettings proxy;
    private final Set<String> operators;
    private final Origins origins;

    public Gate(TokenStore tokens, @Nullable ProxySettings proxy, List<String> operators, List<String> names) {
        this.tokens = tokens;
        this.proxy = proxy;
        this.operators = Set.copyOf(operators);
        this.origins = new Origins(names);
    }

    /**
     * Makes the sender known to {@link Caller#of}, if there is one. Throws {@link Refusal} for a request that
     * another site sent, whoever is signed in.
     */
    public Optional<Caller> identify(Context context) {
        // No browser adds a bearer token by itself, so such a request needs no proof of where it came from.
        Optional<Caller> caller =
                bearer(context).flatMap(tokens::withSecret).map(token -> caller(token, Caller.Proof.TOKEN));
        if (caller.isEmpty()) {
            origins.check(context);
            caller = bearer(context).isPresent()
                    ? Optional.empty()
                    : byProxy(context).or(() -> byCookie(context));
        }
        caller.ifPresent(known -> known.attachTo(context));
        return caller;
    }

    /** Gives the browser a session for the token. False if the token is unknown or revoked. */
    public boolean signIn(Context context, String secret) {
        if (tokens.withSecret(secret).isEmpty()) {
            return false;
        }
        SessionCookie.set(context, Secrets.sessionOf(secret));
        return true;
    }

    public void signOut(Context context) {
        SessionCookie.clear(context);
    }

    private static Optional<String> bearer(Context context) {
        return Optional.ofNullable(context.header("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(header -> header.substring(BEARER.length()).strip());
    }

    private Optional<Caller> byProxy(Context context) {
        if (proxy == null || !proxy.connectsFrom(context.req().getRemoteAddr())) {
            return Optional.empty();
        }
        // Two values mean that the proxy passed on one that the client made up.
        List<String> users = Collections.list(context.req().getHeaders(proxy.userHeader()));
        if (users.size() != 1 || users.get(0).isBlank()) {
            return Optional.empty();
        }
        return Optional.of(new Caller(users.get(0), operators.contains(users.get(0)), Caller.Proof.PROXY));
    }

    /** A cookie reaches every port of its host, so it only ever reads. */
    private Optional<Caller> byCookie(Context context) {
        return SessionCookie.read(context)
                .filter(_session -> Origins.onlyReads(context))
                .flatMap(tokens::withSession)
                .map(token -> caller(token, Caller.Proof.SESSION));
    }

    private Caller caller(Token token, Caller.Proof proof) {
        return new Caller(token.user(), token.operator() || operators.contains(token.user()), proof);
    }
}
