package io.jobsift.ingest.logs;

import static java.util.Objects.requireNonNull;

import io.jobsift.ingest.IoFailures;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The logs below a folder. Links are followed, except to a folder above it, and a file that has several paths is listed
 * once.
 *
 * @param logs in the order of their paths
 * @param unreadable why a subfolder could not be listed, or why what is named like a log is no file
 */
public record LogFolder(List<Path> logs, SortedMap<Path, String> unreadable) {
    /** @param wanted is asked about paths below the folder */
    public static LogFolder list(Path folder, Predicate<Path> wanted) throws IOException {
        return new Walk(folder, wanted).run();
    }

    private static final class Walk {
        private final Path root;
        private final Path realRoot;
        private final Predicate<Path> wanted;
        private final Set<Path> visited = new HashSet<>();
        private final List<Path> logs = new ArrayList<>();
        private final SortedMap<Path, String> unreadable = new TreeMap<>();

        /** Links wait at the back, so that a file is known by its own name where it has one. */
        private final Deque<Path> waiting = new ArrayDeque<>();

        Walk(Path root, Predicate<Path> wanted) throws IOException {
            this.root = root;
            this.realRoot = root.toRealPath();
            this.wanted = wanted;
        }

        LogFolder run() throws IOException {
            enter(root);
            while (!waiting.isEmpty()) {
                Path entry = waiting.removeFirst();
                try {
                    visit(entry);
                } catch (IOException e) {
                    unreadable.put(entry, IoFailures.of(e));
                }
            }
            return new LogFolder(logs.stream().sorted().toList(), unreadable);
        }

        private void visit(Path entry) throws IOException {
            if (Files.isDirectory(entry)) {
                Path real = entry.toRealPath();
                if (!realRoot.startsWith(real) && visited.add(real)) {
                    enter(entry);
                }
            } else if (wanted.test(root.relativize(entry))) {
                if (Files.isSymbolicLink(entry) && Files.notExists(entry)) {
                    throw new IOException("it is a link to " + Files.readSymbolicLink(entry) + ", which is not there");
                }
                Path real = entry.toRealPath();
                if (!Files.isRegularFile(real)) {
                    throw new IOException("it is not a regular file");
                }
                if (visited.add(real) && !isData(entry)) {
                    logs.add(entry);
                }
            }
        }

        private static boolean isData(Path file) throws IOException {
            return LogNames.isSharedWithData(file.toString()) && Unpacker.isBinary(file);
        }

        private void enter(Path folder) throws IOException {
            List<Path> entries = new ArrayList<>();
            try (DirectoryStream<Path> listing = Files.newDirectoryStream(
                    folder, entry -> !LogNames.isHidden(entry.getFileName().toString()))) {
                listing.forEach(entries::add);
            } catch (DirectoryIteratorException e) {
                throw requireNonNull(e.getCause());
            }
            for (Path entry : entries.stream().sorted().toList()) {
                if (Files.isSymbolicLink(entry)) {
                    waiting.addLast(entry);
                } else {
                    waiting.addFirst(entry);
                }
            }
        }
    }
}
