package io.jobsift.ingest.file;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where rotation puts a file: beside it, as {@code job.log.1}, {@code job.log-20260101} or {@code job.1.log}. */
public final class Rotation {
    private static final Pattern SUFFIX = Pattern.compile("(.+?)(?:[.-]\\d[\\d_.T-]*|\\.old|\\.bak|~)");
    private static final Pattern INFIX = Pattern.compile("(.+?)[.-]\\d[\\d_.T-]*(\\.[A-Za-z]+)");

    /** A copy is made a moment before the last write that its original takes. */
    private static final Duration COPY_SLACK = Duration.ofSeconds(5);

    private Rotation() {}

    public record Sibling(Path path, FileFacts facts) {}

    /** Whether {@code name} is what rotation would call {@code original}. */
    public static boolean isRotated(Path name, Path original) {
        if (!Objects.equals(name.getParent(), original.getParent())) {
            return false;
        }
        String rotated = name.getFileName().toString();
        String plain = original.getFileName().toString();
        if (rotated.startsWith(plain)
                && SUFFIX.matcher("x" + rotated.substring(plain.length())).matches()) {
            return true;
        }
        Matcher infix = INFIX.matcher(rotated);
        return infix.matches() && plain.equals(infix.group(1) + infix.group(2));
    }

    /** The file that this one may be a rotated form of, by a suffix. */
    public static Optional<Path> original(Path name) {
        Matcher suffix = SUFFIX.matcher(name.getFileName().toString());
        return suffix.matches() ? Optional.of(name.resolveSibling(suffix.group(1))) : Optional.empty();
    }

    /** The files beside {@code origin} that have the key, then those with a rotated name, oldest first. */
    public static List<Sibling> candidates(FileAccess access, Path origin, String key, Instant lastWritten) {
        List<Sibling> siblings = new ArrayList<>();
        for (String name :
                requireNonNullElse(origin.resolveSibling(".").toFile().list(), new String[0])) {
            facts(access, origin, name)
                    .filter(sibling -> sibling.facts().key().equals(key)
                            || (isRotated(sibling.path(), origin)
                                    && !sibling.facts().modified().isBefore(lastWritten.minus(COPY_SLACK))))
                    .ifPresent(siblings::add);
        }
        siblings.sort(
                Comparator.comparing((Sibling sibling) -> !sibling.facts().key().equals(key))
                        .thenComparing(sibling -> sibling.facts().modified()));
        return siblings;
    }

    private static Optional<Sibling> facts(FileAccess access, Path origin, String name) {
        try {
            Path path = origin.resolveSibling(name);
            return Optional.of(new Sibling(path, access.stat(path)));
        } catch (IOException | InvalidPathException notOurs) {
            return Optional.empty();
        }
    }
}
