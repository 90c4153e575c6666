package io.jobsift.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.protocol.http.TokenRole;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.storage.AtomicFile;
import io.jobsift.storage.LockFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file of hashed tokens. Any process may edit it, and the next look-up in any other sees the change.
 *
 * <p>Every method throws {@link TokenFileException} if the file is unreadable, so a damaged file admits nobody.
 */
public final class TokenStore {
    private static final int SCHEMA = 2;
    private static final int ID_LENGTH = 8;
    private final Path file;
    private volatile @Nullable Snapshot cached;

    public TokenStore(Path file) {
        this.file = file.toAbsolutePath();
    }

    /** Where the token file lies unless the configuration names another. */
    public static Path fileIn(Path home) {
        return home.resolve("tokens.json");
    }

    /** In the order of issue. */
    public List<Token> list() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            Stamp stamp = new Stamp(attributes.fileKey(), attributes.lastModifiedTime(), attributes.size());
            Snapshot snapshot = cached;
            if (snapshot == null || !snapshot.stamp().equals(stamp)) {
                snapshot = new Snapshot(stamp, parse(Files.readAllBytes(file)));
                cached = snapshot;
            }
            return snapshot.tokens();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw TokenFileException.cannot("read", file, e);
        }
    }

    /** Throws {@link IllegalArgumentException} for a name that no job's owner can have. */
    public Issued issue(String user, TokenRole role, @Nullable Duration lifetime) {
        if (user.isBlank() || user.length() > JobId.LONGEST_NAME || user.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "A user name needs 1 to " + JobId.LONGEST_NAME + " characters, none of them a control character");
        }
        String secret = Secrets.newToken();
        String hash = Secrets.hashOf(Secrets.sessionOf(secret));
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        Token token = new Token(
                hash.substring(0, ID_LENGTH),
                user,
                role,
                now,
                lifetime == null ? null : now.plus(lifetime),
                hash,
                Secrets.hashOf(Secrets.writeKeyOf(secret)));
        edit(tokens -> Stream.concat(tokens.stream(), Stream.of(token)).toList());
        return new Issued(token, secret);
    }

    /** Ends the chosen tokens and their browser sessions, and returns those tokens. */
    public List<Token> revoke(Predicate<Token> chosen) {
        List<Token> before =
                edit(tokens -> tokens.stream().filter(chosen.negate()).toList());
        return before.stream().filter(chosen).toList();
    }

    /**
     * The secret of an operator's token that outlives restarts, kept in {@code secretFile} with mode 600. If it was
     * revoked, a new one takes its place.
     */
    public String operatorToken(Path secretFile, String user) {
        try {
            if (Files.exists(secretFile)) {
                String kept = new String(Files.readAllBytes(secretFile), UTF_8).strip();
                if (withSecret(kept).filter(Token::operator).isPresent()) {
                    return kept;
                }
            }
            String secret = issue(user, TokenRole.OPERATOR, null).secret();
            replace(secretFile, secret);
            return secret;
        } catch (IOException e) {
            throw TokenFileException.cannot("keep the operator's token in", secretFile, e);
        }
    }

    /** The address that signs a browser in. {@code serverUrl} has no trailing slash. */
    public static String link(String serverUrl, String secret) {
        return serverUrl + "/?token=" + secret;
    }

    Optional<Token> withSecret(String secret) {
        return withSession(Secrets.sessionOf(secret));
    }

    Optional<Token> withSession(String session) {
        String hash = Secrets.hashOf(session);
        return list().stream()
                .filter(token -> Secrets.matches(hash, token.hash()) && !token.expiredAt(Instant.now()))
                .findFirst();
    }

    void addWriteKey(Token lacking, String key) {
        edit(tokens -> tokens.stream()
                .map(token -> token.equals(lacking) ? token.withWriteKey(key) : token)
                .toList());
    }

    /** Returns the tokens as they were before the change. */
    private List<Token> edit(UnaryOperator<List<Token>> change) {
        Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
        try {
            Files.createDirectories(file.getParent());
            LockFile lock = LockFile.take(lockFile);
            try (lock) {
                cached = null;
                List<Token> before = list();
                List<Token> after = change.apply(before);
                if (!after.equals(before)) {
                    String json = Json.mapper()
                            .writerWithDefaultPrettyPrinter()
                            .writeValueAsString(new Content(SCHEMA, after));
                    replace(file, json);
                }
                AtomicFile.copyOwnership(file, lockFile);
                return before;
            }
        } catch (IOException e) {
            throw TokenFileException.cannot("write", file, e);
        }
    }

    private static void replace(Path file, String text) throws IOException {
        AtomicFile.write(
                file, (text + "\n").getBytes(UTF_8), AtomicFile.Option.DURABLE, AtomicFile.Option.KEEP_OWNERSHIP);
    }

    private List<Token> parse(byte[] bytes) {
        try {
            int schema = Json.read(bytes, Version.class).schema();
            if (schema > SCHEMA) {
                throw new TokenFileException(file + " has version " + schema + ", and this release reads " + SCHEMA
                        + ". Use the release of jobsift that wrote it.");
            }
            return schema == SCHEMA
                    ? Json.read(bytes, Content.class).tokens()
                    : Json.read(bytes, TokensV1.class).migrated();
        } catch (FormatException e) {
            throw new TokenFileException(
                    file + " is not a token file, or is damaged. Restore it, or remove it and issue new tokens.", e);
        }
    }

    /** A new token and the only copy of its secret. */
    public record Issued(Token token, String secret) {
        @Override
        public String toString() {
            return token.toString();
        }
    }

    private record Version(int schema) {}

    private record Content(int schema, List<Token> tokens) {
        Content {
            tokens = List.copyOf(tokens);
        }
    }

    private record Stamp(@Nullable Object inode, FileTime modified, long size) {}

    private record Snapshot(Stamp stamp, List<Token> tokens) {}
}
