package io.jobsift.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Replaces a file whole, so that a reader, or a process that starts after a kill, sees the old content or the new. */
public final class AtomicFile {
    private static final String DRAFT_SUFFIX = "." + UUID.randomUUID() + ".new";
    private static final Set<StandardOpenOption> DRAFT_OPTIONS =
            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);

    /** How a file differs from the default, which is mode 600 and no wait for the disk. */
    public enum Option {
        /** It has reached the disk on return, so a power cut loses neither the old content nor the new. */
        DURABLE,
        /** Others may read it, as far as the umask lets them. */
        READABLE_BY_ALL,
        /** A file that exists keeps its owner and mode, so that root's edit does not lock a service out. */
        KEEP_OWNERSHIP
    }

    private AtomicFile() {}

    public static void write(Path file, byte[] content, Option... options) throws IOException {
        List<Option> chosen = List.of(options);
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + Thread.currentThread().getId() + DRAFT_SUFFIX);
        FileAttribute<?> mode = PosixFilePermissions.asFileAttribute(
                PosixFilePermissions.fromString(chosen.contains(Option.READABLE_BY_ALL) ? "rw-r--r--" : "rw-------"));
        try {
            try (OutputStream out = Channels.newOutputStream(Files.newByteChannel(draft, DRAFT_OPTIONS, mode))) {
                out.write(content);
            }
            if (chosen.contains(Option.DURABLE)) {
                force(draft);
            }
            if (chosen.contains(Option.KEEP_OWNERSHIP)) {
                copyOwnership(file, draft);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        if (chosen.contains(Option.DURABLE)) {
            force(requireNonNull(file.toAbsolutePath().getParent()));
        }
    }

    /** Returns once the disk has a file's bytes, or a folder's names. */
    public static void force(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            channel.force(true);
        }
    }

    /** Gives {@code to} the owner, group and mode of {@code from}, if that exists. */
    public static void copyOwnership(Path from, Path to) throws IOException {
        if (!Files.exists(from)) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(from, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        PosixFileAttributes present = view.readAttributes();
        if (!present.owner().equals(wanted.owner())) {
            view.setOwner(wanted.owner());
        }
        if (!present.group().equals(wanted.group())) {
            view.setGroup(wanted.group());
        }
        view.setPermissions(wanted.permissions());
    }
}
