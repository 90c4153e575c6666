package io.jobsift.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An exclusive lock on a file, which the kernel gives up when the process dies. */
public final class LockFile implements AutoCloseable {
    private static final long RETRY_MILLIS = 20;

    /** Closing any descriptor of a file drops the process's lock on it, so a held file is never opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private LockFile(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Null if another holds it. */
    public static @Nullable LockFile tryTake(Path path) throws IOException {
        Path file =
                requireNonNull(path.toAbsolutePath().getParent()).toRealPath().resolve(path.getFileName());
        if (!HELD.add(file)) {
            return null;
        }
        FileChannel channel = null;
        boolean locked = false;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = channel.tryLock() != null;
            return locked ? new LockFile(file, channel) : null;
        } finally {
            if (!locked) {
                release(file, channel);
            }
        }
    }

    /** Waits for whoever holds it, be that another process or another thread. */
    public static LockFile take(Path path) throws IOException {
        LockFile lock = tryTake(path);
        while (lock == null) {
            try {
                Thread.sleep(RETRY_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted while waiting for " + path);
            }
            lock = tryTake(path);
        }
        return lock;
    }

    @Override
    public void close() throws IOException {
        release(file, channel);
    }

    private static void release(Path file, @Nullable FileChannel channel) throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            HELD.remove(file);
        }
    }
}
