package io.jobsift.ingest.follow;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.file.FolderCache;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.logs.LogNames;
import io.jobsift.ingest.logs.Unpacker;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that a path stands for: itself, a folder's, or a glob's. A folder is listed only when it changes. */
public final class Discovery {
    private static final Pattern WILD = Pattern.compile("[*?\\[{]");

    private final Path given;
    private final Path root;
    private final boolean glob;
    private final PathMatcher wanted;
    private final int depth;
    private final Path home;
    private final Map<Path, Listing> listings = new HashMap<>();
    private final Map<Path, Path> linked = new HashMap<>();
    private final List<Path> found = new ArrayList<>();

    /** Files that may be logs or data by their names, until their first bytes tell. */
    private final Set<Path> undecided = new HashSet<>();

    private boolean asked;
    private boolean reported;

    private record Listing(FileTime modified, Instant trustedUntil, Set<Path> files, List<Path> folders) {}

    /**
     * Throws IllegalArgumentException for a bad glob. Hidden files, and those under {@code home}, are not found.
     *
     * @param logNames picks a folder's logs by their paths below it
     */
    public Discovery(Path given, PathMatcher logNames, Path home) {
        int plain = 0;
        while (plain < given.getNameCount()
                && !WILD.matcher(given.getName(plain).toString()).find()) {
            plain++;
        }
        this.glob = plain < given.getNameCount() && !Files.exists(given);
        Path base = given;
        for (int i = plain; glob && i < given.getNameCount(); i++) {
            base = requireNonNullElse(base.getParent(), Path.of(""));
        }
        String rest = glob ? given.subpath(plain, given.getNameCount()).toString() : "**";
        this.given = base;
        this.root = NamedFile.absolute(base);
        this.wanted = glob ? matcher(rest) : logNames;
        this.depth = rest.contains("**") ? Integer.MAX_VALUE : given.getNameCount() - plain;
        this.home = home.normalize();
    }

    /** As in a shell, two stars and a slash also stand for no folder at all. */
    private static PathMatcher matcher(String glob) {
        return FileSystems.getDefault()
                .getPathMatcher("glob:" + (glob.contains("{") ? glob : glob.replace("**/", "{**/,}")));
    }

    /** Whether the path names one file, which need not exist yet. */
    public boolean isOneFile() {
        return !glob && !Files.isDirectory(root);
    }

    /** The files that have appeared since the last call. */
    public List<NamedFile> newFiles(Instant now, Consumer<String> problems) {
        if (isOneFile()) {
            // Named at once even if it is absent, since rotation may have left lines under other names.
            boolean known = reported;
            reported = !asked || Files.exists(root);
            asked = true;
            return reported && !known ? List.of(NamedFile.of(given)) : List.of();
        }
        found.clear();
        walk(root, depth, now, problems);
        undecided.removeIf(this::decide);
        return found.stream().sorted().map(this::named).toList();
    }

    private void walk(Path folder, int levels, Instant now, Consumer<String> problems) {
        try {
            FileTime modified = Files.getLastModifiedTime(folder);
            Listing listing = listings.get(folder);
            if (listing == null || !listing.modified().equals(modified) || now.isAfter(listing.trustedUntil())) {
                listing = list(folder, modified, listing, now);
                listings.put(folder, listing);
            }
            if (levels > 1) {
                listing.folders().forEach(inner -> walk(inner, levels - 1, now, problems));
            }
        } catch (NoSuchFileException e) {
            forget(folder);
        } catch (IOException e) {
            problems.accept("Cannot list " + folder + ": " + IoFailures.of(e) + ".");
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
        return new Listing(modified, FolderCache.trustedUntil(modified, now), files, folders);
    }

    /** A link to nothing counts as a file, so that it is waited for and reported. */
    private void sort(Path entry, Set<Path> files, List<Path> folders) throws IOException {
        if (Files.isDirectory(entry)) {
            if (!Files.isSymbolicLink(entry) || leadsElsewhere(entry)) {
                folders.add(entry);
            }
        } else if (Files.isRegularFile(entry) || Files.notExists(entry)) {
            files.add(entry);
            if (wanted.matches(root.relativize(entry))) {
                (!glob && LogNames.isSharedWithData(entry.toString()) ? undecided : found).add(entry);
            }
        }
    }

    /** Returns false while the file is empty or a link to nothing. One that cannot be read counts as a log. */
    private boolean decide(Path file) {
        try {
            if (Files.size(file) == 0) {
                return false;
            }
            if (!Unpacker.isBinary(file)) {
                found.add(file);
            }
        } catch (NoSuchFileException absent) {
            return !Files.isSymbolicLink(file);
        } catch (IOException unreadable) {
            found.add(file);
        }
        return true;
    }

    /** Whether a link is the only way to its folder, so that following it finds no file twice. */
    private boolean leadsElsewhere(Path link) throws IOException {
        Path real = link.toRealPath();
        boolean known = Stream.concat(
                        Stream.of(root.toRealPath()),
                        linked.entrySet().stream()
                                .filter(other -> !other.getKey().equals(link))
                                .map(Map.Entry::getValue))
                .anyMatch(other -> real.startsWith(other) || other.startsWith(real));
        if (!known) {
            linked.put(link, real);
        }
        return !known;
    }

    /** How many folders a search looks at. */
    int folders() {
        return listings.size();
    }

    private void forget(Path folder) {
        linked.keySet().removeIf(link -> link.startsWith(folder));
        listings.keySet().removeIf(known -> known.startsWith(folder));
    }

    private NamedFile named(Path path) {
        Path below = root.relativize(path);
        return new NamedFile(
                path,
                (glob ? path.getFileName() : below).toString(),
                given.resolve(below).normalize().toString());
    }
}
