package io.jobsift.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * The one-way chain from a token to its session to the stored hash. So a cookie does not give away the token, the
 * token file gives away neither, and servers that share the file share sessions without any state of their own.
 */
final class Secrets {
    private static final String PREFIX = "jst_";
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** 192 random bits, which is why a fast, unsalted hash is enough. */
    static String newToken() {
        byte[] bytes = new byte[24];
        RANDOM.nextBytes(bytes);
        return PREFIX + HexFormat.of().formatHex(bytes);
    }

    static String sessionOf(String token) {
        return sha256("session:" + token);
    }

    /** It does not follow from the session, so whoever has seen the cookie still cannot write. */
    static String writeKeyOf(String token) {
        return sha256("write:" + token);
    }

    static String hashOf(String sessionOrKey) {
        return sha256("stored:" + sessionOrKey);
    }

    static boolean matches(String hash, String stored) {
        return MessageDigest.isEqual(hash.getBytes(UTF_8), stored.getBytes(UTF_8));
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
