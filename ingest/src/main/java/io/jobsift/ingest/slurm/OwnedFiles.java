package io.jobsift.ingest.slurm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.FileFacts;
import io.jobsift.ingest.file.FolderCache;
import io.jobsift.ingest.file.OpenFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Only the regular files of one user. That user chooses the path and can change what it names at any moment, so it is
 * the open descriptor that is checked, and an open that hangs is left behind.
 */
final class OwnedFiles extends FileAccess {
    private static final Path DESCRIPTORS = Path.of("/proc/self/fd");
    private static final int PATIENCE_SECONDS = 5;
    private static final int MOST_FREE_DESCRIPTORS = 1024;

    /** The channels that were checked, by descriptor. A reader holds one for each running job. */
    private static final Map<Integer, SeekableByteChannel> OPEN = new ConcurrentHashMap<>();

    private final long uid;
    private CompletableFuture<OpenFile> opening = CompletableFuture.failedFuture(new IOException());

    OwnedFiles(long uid, FolderCache folders) {
        super(folders);
        this.uid = uid;
    }

    @Override
    public FileFacts stat(Path path) throws IOException {
        Map<String, Object> all = Files.readAttributes(path, "unix:uid,isRegularFile,fileKey,size,lastModifiedTime");
        boolean owned = all.get("uid") instanceof Integer owner && Integer.toUnsignedLong(owner) == uid;
        if (!owned || !Objects.equals(all.get("isRegularFile"), true)) {
            throw refusal(path, "it is not a regular file of the job's owner");
        }
        return new FileFacts(
                String.valueOf(all.get("fileKey")),
                (Long) requireNonNull(all.get("size")),
                ((FileTime) requireNonNull(all.get("lastModifiedTime"))).toInstant());
    }

    @Override
    public OpenFile open(Path path) throws IOException {
        String key = stat(path).key();
        if (!opening.isDone()) {
            throw refusal(path, "opening it hangs");
        }
        CompletableFuture<OpenFile> result = new CompletableFuture<>();
        opening = result;
        Thread opener = new Thread(() -> openInto(result, path, key), "jobsift-open");
        opener.setDaemon(true);
        opener.start();
        try {
            return result.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        } catch (TimeoutException e) {
            opening = result.whenComplete((late, _failure) -> discard(late));
            throw refusal(path, "opening it hangs");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw refusal(path, "the reader is stopping");
        }
    }

    private void openInto(CompletableFuture<OpenFile> result, Path path, String key) {
        OpenFile file = null;
        try {
            file = new OpenFile(openInFolder(path.toRealPath(), key), key);
            if (!isOpenOn(file.channel(), key)) {
                throw refusal(path, "it was replaced while it was opened");
            }
            result.complete(file);
        } catch (IOException | RuntimeException e) {
            discard(file);
            result.completeExceptionally(e);
        }
    }

    /** The folder is held open meanwhile, so that no swapped link leads to a device, which an open alone can upset. */
    private static SeekableByteChannel openInFolder(Path real, String key) throws IOException {
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(requireNonNull(real.getParent()))) {
            if (!(stream instanceof SecureDirectoryStream<Path> folder)) {
                throw refusal(real, "this system cannot open it safely");
            }
            Object found = folder.getFileAttributeView(
                            real.getFileName(), BasicFileAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                    .readAttributes()
                    .fileKey();
            if (!key.equals(String.valueOf(found))) {
                throw refusal(real, "it was replaced while it was opened");
            }
            return folder.newByteChannel(
                    real.getFileName(), Set.of(StandardOpenOption.READ, LinkOption.NOFOLLOW_LINKS));
        }
    }

    /** Java has no {@code fstat}. The channel's descriptor is the one at a position that nothing else is at. */
    private boolean isOpenOn(SeekableByteChannel channel, String key) throws IOException {
        long mark = (1L << 30) + (UUID.randomUUID().getLeastSignificantBits() & ((1L << 29) - 1));
        channel.position(mark);
        // The kernel gives out the lowest free number, so the search is soon over once known ones are passed.
        int free = 0;
        for (int descriptor = 0; free < MOST_FREE_DESCRIPTORS; descriptor++) {
            SeekableByteChannel known = OPEN.get(descriptor);
            if (known != null && known.isOpen()) {
                continue;
            }
            String info = info(descriptor);
            if (info.startsWith("pos:\t" + mark + "\n")) {
                OPEN.put(descriptor, channel);
                return stat(DESCRIPTORS.resolve(String.valueOf(descriptor)))
                        .key()
                        .equals(key);
            }
            free += info.isEmpty() ? 1 : 0;
        }
        return false;
    }

    /** Empty if it is not open. */
    private static String info(int descriptor) {
        try {
            return Files.readString(DESCRIPTORS.resolveSibling("fdinfo/" + descriptor), ISO_8859_1);
        } catch (IOException closed) {
            return "";
        }
    }

    private static void discard(@Nullable OpenFile file) {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static IOException refusal(Path path, String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }
}
