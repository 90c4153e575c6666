package io.jobsift.ingest.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** How files are looked at and opened. Anything but a regular file is refused, since opening a FIFO blocks. */
public class FileAccess {
    private final FolderCache folders;

    public FileAccess() {
        this(new FolderCache());
    }

    protected FileAccess(FolderCache folders) {
        this.folders = folders;
    }

    FolderListing list(Path folder) {
        return folders.list(folder);
    }

    public FileFacts stat(Path path) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new FileSystemException(path.toString(), null, "it is not a regular file");
        }
        return FileFacts.of(attributes);
    }

    public final @Nullable FileFacts statIfThere(Path path) throws IOException {
        try {
            return stat(path);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    public OpenFile open(Path path) throws IOException {
        String key = stat(path).key();
        OpenFile file = new OpenFile(FileChannel.open(path), key);
        try {
            if (!stat(path).key().equals(key)) {
                throw new FileSystemException(path.toString(), null, "it was replaced while it was opened");
            }
            return file;
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }
}
