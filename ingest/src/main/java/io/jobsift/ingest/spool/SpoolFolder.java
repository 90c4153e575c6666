package io.jobsift.ingest.spool;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.storage.AtomicFile;
import io.jobsift.storage.LockFile;
import io.jobsift.storage.PrivateFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One process's folder of segments. It is locked while the process lives; after that, any shipper may send it. */
record SpoolFolder(Path path, LockFile claim) {
    private static final String LOCK = "lock";

    /** The names of this process's folders. */
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

    static SpoolFolder create(Path root) throws IOException {
        PrivateFolder.create(root);
        String name = System.currentTimeMillis() + "-" + UUID.randomUUID();
        // Hidden until it is locked, or it would look abandoned.
        Path hidden = Files.createDirectory(root.resolve("." + name));
        LockFile claim;
        try {
            claim = requireNonNull(LockFile.tryTake(hidden.resolve(LOCK)));
        } catch (IOException e) {
            Files.deleteIfExists(hidden.resolve(LOCK));
            Files.delete(hidden);
            throw e;
        }
        OWN.add(name);
        return new SpoolFolder(Files.move(hidden, root.resolve(name)), claim);
    }

    /** The folders of other processes, living or not, oldest first. */
    static List<Path> others(Path root) throws IOException {
        try (Stream<Path> entries = Files.list(root)) {
            return entries.filter(entry -> {
                        String name = entry.getFileName().toString();
                        return !name.startsWith(".") && !OWN.contains(name) && Files.isDirectory(entry);
                    })
                    .sorted()
                    .toList();
        }
    }

    /** Null if its process lives or the folder is gone. */
    static @Nullable SpoolFolder abandoned(Path path) throws IOException {
        try {
            LockFile claim = LockFile.tryTake(path.resolve(LOCK));
            return claim == null ? null : new SpoolFolder(path, claim);
        } catch (NoSuchFileException | AccessDeniedException e) {
            return null;
        }
    }

    /** The bytes that wait in other processes' folders. */
    static long sizeOfOthers(Path root) throws IOException {
        long size = 0;
        for (Path folder : others(root)) {
            for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
                size += file.length();
            }
        }
        return size;
    }

    /** Returns once the disk has these segments and the path to them. */
    void sync(List<Path> segments) throws IOException {
        for (Path segment : segments) {
            try {
                AtomicFile.force(segment);
            } catch (IOException e) {
                // One that is gone was sent meanwhile.
                if (Files.exists(segment)) {
                    throw e;
                }
            }
        }
        AtomicFile.force(path);
        AtomicFile.force(requireNonNull(path.getParent()));
    }

    /** Unlocks the folder, and removes it if all was sent. */
    void leave() throws IOException {
        try (claim) {
            if (SegmentFile.in(path).isEmpty()) {
                Files.deleteIfExists(path.resolve(LOCK));
                // Best effort: another shipper that looks at it just now removes it instead.
                path.toFile().delete();
            }
        } finally {
            OWN.remove(path.getFileName().toString());
        }
    }
}
