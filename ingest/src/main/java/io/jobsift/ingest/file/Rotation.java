package io.jobsift.ingest.file;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.logs.LogNames;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where rotation puts a file: beside it, as {@code job.log.1}, {@code job.log-20260101} or {@code job.1.log}, and
 * perhaps compressed.
 */
public final class Rotation {
    private static final Pattern SUFFIX = Pattern.compile("[.-]\\d[\\d_.T-]*|\\.old|\\.bak|~");
    private static final Pattern INFIX = Pattern.compile("(.+?)[.-]\\d[\\d_.T-]*(\\.[A-Za-z]+)");

    /** A copy is made a moment before the last write that its original takes. */
    private static final Duration COPY_SLACK = Duration.ofSeconds(5);

    private Rotation() {}

    public record Sibling(Path path, FileFacts facts) {}

    public static boolean isCompressed(Path file) {
        return !uncompressed(file).equals(file);
    }

    /** The name that a compressed file had before. */
    public static Path uncompressed(Path file) {
        String name = LogNames.unpacked(String.valueOf(file.getFileName()));
        return name.isEmpty() ? file : file.resolveSibling(name);
    }

    /** The file that this one may be a rotated form of, by a suffix. */
    public static Optional<Path> original(Path file) {
        return bySuffix(LogNames.unpacked(String.valueOf(file.getFileName()))).stream()
                .findFirst()
                .map(file::resolveSibling);
    }

    /** All files that rotation or compression would give this name. */
    public static List<Path> originals(Path file) {
        return originals(String.valueOf(file.getFileName())).stream()
                .map(file::resolveSibling)
                .toList();
    }

    static List<String> originals(String name) {
        String plain = LogNames.unpacked(name);
        List<String> originals = bySuffix(plain);
        Matcher infix = INFIX.matcher(plain);
        if (infix.matches()) {
            originals.add(infix.group(1) + infix.group(2));
        }
        if (!plain.equals(name) && !plain.isEmpty()) {
            originals.add(plain);
        }
        return originals;
    }

    /** Shortest first. */
    private static List<String> bySuffix(String name) {
        List<String> originals = new ArrayList<>();
        Matcher suffix = SUFFIX.matcher(name);
        for (int end = 1; end < name.length(); end++) {
            if (".-~".indexOf(name.charAt(end)) >= 0
                    && suffix.region(end, name.length()).matches()) {
                originals.add(name.substring(0, end));
            }
        }
        return originals;
    }

    /** The files beside {@code origin} that have the key, then those with a rotated name, oldest first. */
    public static List<Sibling> candidates(FileAccess access, Path origin, String key, Instant lastWritten) {
        FolderListing folder = access.list(requireNonNullElse(origin.getParent(), origin));
        String name = String.valueOf(origin.getFileName());
        Set<String> names = new LinkedHashSet<>(folder.withKey(key));
        List<String> rotated = folder.rotatedFrom(name);
        names.addAll(rotated);
        if (rotated.isEmpty()) {
            // A file first seen as job.log.1 goes on to be job.log.2.gz, with another key.
            bySuffix(name).stream()
                    .flatMap(original -> folder.rotatedFrom(original).stream())
                    .filter(sibling -> !LogNames.unpacked(sibling).equals(sibling))
                    .forEach(names::add);
        }
        return names.stream()
                .flatMap(sibling -> facts(access, origin, sibling).stream())
                .filter(sibling -> sibling.facts().key().equals(key)
                        || !sibling.facts().modified().isBefore(lastWritten.minus(COPY_SLACK)))
                .sorted(Comparator.comparing(
                                (Sibling sibling) -> !sibling.facts().key().equals(key))
                        .thenComparing(sibling -> sibling.facts().modified()))
                .toList();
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
