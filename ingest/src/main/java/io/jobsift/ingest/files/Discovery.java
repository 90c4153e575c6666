package io.jobsift.ingest.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.Reasons;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the files that a path stands for: itself, a folder's, or a glob's. A folder is listed only when it changes. */
public final class Discovery {
    private static final Pattern WILD = Pattern.compile("[*?\\[{]");
    private static final Pattern LOG_NAME = Pattern.compile(".*\\.(log|out|err|stdout|stderr|[oe]\\d+)");
    private static final int SNIFFED_BYTES = 4096;

    /** A folder's time is coarse, so one that changed this lately may change again unseen. */
    private static final Duration UNSETTLED = Duration.ofSeconds(2);

    private static final Duration RELIST_AFTER = Duration.ofSeconds(60);

    private final Path given;
    private final Path root;
    private final @Nullable PathMatcher glob;
    private final int depth;
    private final Path home;
    private final Map<Path, Listing> listings = new HashMap<>();
    private final Set<Path> undecided = new TreeSet<>();
    private boolean reported;

    private record Listing(FileTime modified, Instant trustedUntil, Set<Path> files, List<Path> folders) {}

    /** Throws IllegalArgumentException for a bad glob. Nothing under {@code home} is found. */
    public Discovery(Path given, Path home) {
        int plain = 0;
        while (plain < given.getNameCount()
                && !WILD.matcher(given.getName(plain).toString()).find()) {
            plain++;
        }
        boolean wild = plain < given.getNameCount() && !Files.exists(given);
        Path base = given;
        for (int i = plain; wild && i < given.getNameCount(); i++) {
            base = requireNonNullElse(base.getParent(), Path.of(""));
        }
        String rest = wild ? given.subpath(plain, given.getNameCount()).toString() : "**";
        this.given = base;
        this.root = base.toAbsolutePath().normalize();
        // As in a shell, "**/" also stands for no folder at all.
        this.glob = wild
                ? given.getFileSystem()
                        .getPathMatcher("glob:" + (rest.contains("{") ? rest : rest.replace("**/", "{**/,}")))
                : null;
        this.depth = rest.contains("**") ? Integer.MAX_VALUE : given.getNameCount() - plain;
        this.home = home;
    }

    public boolean isGlob() {
        return glob != null;
    }

    /**
     * The files that have appeared since the last call. In a folder, hidden and binary files are left out, and so are
     * empty ones, until they have content, unless their name is a log's.
     */
    public List<LogFile> newFiles(Instant now, Consumer<String> notices) {
        if (glob == null && !Files.isDirectory(root)) {
            boolean appeared = !reported && Files.exists(root);
            reported = Files.exists(root);
            return appeared ? List.of(LogFile.of(given)) : List.of();
        }
        walk(root, depth, now, notices);
        List<LogFile> found = new ArrayList<>();
        undecided.removeIf(path -> decide(path, found));
        return found;
    }

    private void walk(Path folder, int levels, Instant now, Consumer<String> notices) {
        try {
            FileTime modified = Files.getLastModifiedTime(folder);
            Listing listing = listings.get(folder);
            if (listing == null || !listing.modified().equals(modified) || now.isAfter(listing.trustedUntil())) {
                listing = list(folder, modified, listing, now);
                listings.put(folder, listing);
            }
            if (levels > 1) {
                listing.folders().forEach(inner -> walk(inner, levels - 1, now, notices));
            }
        } catch (NoSuchFileException e) {
            forget(folder);
        } catch (IOException e) {
            notices.accept("Cannot list " + folder + ": " + Reasons.of(e) + ".");
        }
    }

    private Listing list(Path folder, FileTime modified, @Nullable Listing before, Instant now) throws IOException {
        Set<Path> files = new HashSet<>();
        List<Path> folders = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (before != null && before.files().contains(entry)) {
                    files.add(entry);
                } else if (!entry.getFileName().toString().startsWith(".") && !entry.equals(home)) {
                    sort(entry, files, folders);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw requireNonNull(e.getCause());
        }
        if (before != null) {
            before.folders().stream()
                    .filter(Predicate.not(Set.copyOf(folders)::contains))
                    .forEach(this::forget);
        }
        boolean settled = Duration.between(modified.toInstant(), now).abs().compareTo(UNSETTLED) > 0;
        return new Listing(modified, settled ? now.plus(RELIST_AFTER) : Instant.MIN, files, folders);
    }

    private void sort(Path entry, Set<Path> files, List<Path> folders) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            folders.add(entry);
        } else if (Files.isRegularFile(entry)) {
            files.add(entry);
            if (glob == null || glob.matches(root.relativize(entry))) {
                undecided.add(entry);
            }
        }
    }

    private void forget(Path folder) {
        listings.keySet().removeIf(known -> known.startsWith(folder));
    }

    private boolean decide(Path path, List<LogFile> found) {
        if (path.toFile().length() == 0
                && !LOG_NAME.matcher(path.getFileName().toString()).matches()) {
            return !Files.exists(path);
        }
        if (!isBinary(path)) {
            found.add(named(path));
        }
        return true;
    }

    /** Every regular file that the folder or glob has now, whatever is in it. */
    public List<LogFile> allFiles(Consumer<String> notices) {
        walk(root, depth, Instant.EPOCH, notices);
        return undecided.stream().map(this::named).toList();
    }

    private LogFile named(Path path) {
        Path below = root.relativize(path);
        return new LogFile(
                path,
                (glob == null ? below : path.getFileName()).toString(),
                given.resolve(below).toString());
    }

    /** Whether a file begins like no text does. One that cannot be read is left for its reader to report. */
    public static boolean isBinary(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] head = in.readNBytes(SNIFFED_BYTES);
            int odd = 0;
            for (byte b : head) {
                odd += b >= 0 && b < ' ' && (b < 7 || b > '\r') && b != 0x1b ? 1 : 0;
            }
            return odd * 20 > head.length;
        } catch (IOException e) {
            return false;
        }
    }
}
