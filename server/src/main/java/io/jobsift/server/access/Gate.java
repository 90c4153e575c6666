package io.jobsift.server.access;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.TokenRole;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides who sent a request: a bearer token first, then the trusted proxy's header, then the session cookie. */
public final class Gate {
    private static final Logger LOG = LoggerFactory.getLogger(Gate.class);
    private static final String WRITE_KEY_HEADER = "Jobsift-Write-Key";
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

    /** Gives the browser a session for the token, and returns its write key. Empty if the token opens no pages. */
    public Optional<String> signIn(Context context, String secret) {
        Optional<Token> token = tokens.withSecret(secret).filter(found -> found.role() != TokenRole.SHIPPER);
        if (token.isEmpty()) {
            return Optional.empty();
        }
        String key = Secrets.writeKeyOf(secret);
        if (token.get().writeKeyHash() == null) {
            try {
                tokens.addWriteKey(token.get(), key);
            } catch (TokenFileException e) {
                LOG.warn(
                        "Browsers can only read with the token {}. {}",
                        token.get().id(),
                        e.getMessage());
            }
        }
        SessionCookie.set(context, Secrets.sessionOf(secret));
        return Optional.of(key);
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
        return Optional.of(new Caller(identity(users.get(0), TokenRole.USER, null), Caller.Proof.PROXY));
    }

    /**
     * A cookie reaches every port of its host, so alone it only reads. Writing also takes the key that the browser keeps
     * in the storage of this one origin. No page holds that key, since the cookie would open the page.
     */
    private Optional<Caller> byCookie(Context context) {
        String key = requireNonNullElse(context.header(WRITE_KEY_HEADER), "");
        return SessionCookie.read(context)
                .flatMap(tokens::withSession)
                .filter(token -> Origins.onlyReads(context) || token.hasWriteKey(key))
                .map(token -> caller(token, Caller.Proof.SESSION));
    }

    private Caller caller(Token token, Caller.Proof proof) {
        return new Caller(identity(token.user(), token.role(), token.expires()), proof);
    }

    private Identity identity(String user, TokenRole role, @Nullable Instant expires) {
        return new Identity(
                user, role == TokenRole.USER && operators.contains(user) ? TokenRole.OPERATOR : role, expires);
    }
}
