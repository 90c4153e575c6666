package io.jobsift.stack.roles;

import io.jobsift.config.UserError;
import io.jobsift.storage.LockFile;
import io.jobsift.storage.PrivateFolder;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder that this process alone uses. The kernel releases the lock however the process ends. */
public final class StateFolder implements AutoCloseable {
    private static final String LOCK = "lock";

    private final Path folder;
    private final LockFile lock;

    private StateFolder(Path folder, LockFile lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Empty if another process has it. The folder is private to its owner, since logs will lie in it. */
    public static Optional<StateFolder> lock(Path folder) {
        try {
            // A copy from a backup may have lost its mode.
            Files.setPosixFilePermissions(PrivateFolder.create(folder), PosixFilePermissions.fromString("rwx------"));
            return Optional.ofNullable(LockFile.tryTake(folder.resolve(LOCK)))
                    .map(lock -> new StateFolder(folder, lock));
        } catch (IOException e) {
            String reason = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            throw new UserError(
                    "Cannot keep state in " + folder + " (" + reason + "). Choose another folder with --home.", e);
        }
    }

    public Path path() {
        return folder;
    }

    /** RocksDB unpacks its native library anew in each process, which in /tmp would pile up with every kill. */
    public void takeTemporaryFiles() throws IOException {
        Path temporary = Files.createDirectories(folder.resolve("tmp"));
        try (Stream<Path> leftovers = Files.walk(temporary)) {
            for (Path leftover :
                    leftovers.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(leftover);
            }
        }
        System.setProperty("java.io.tmpdir", temporary.toString());
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
