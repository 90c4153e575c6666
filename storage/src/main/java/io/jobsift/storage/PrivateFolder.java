package io.jobsift.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** A folder for its owner alone, since jobsift's state names jobs' files and holds their output. */
public final class PrivateFolder {
    private PrivateFolder() {}

    /** Creates it and any missing parent with mode 700. One that exists stays as it is. */
    public static Path create(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        return folder;
    }
}
