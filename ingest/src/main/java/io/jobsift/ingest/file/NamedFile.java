package io.jobsift.ingest.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A file to ship.
 *
 * @param path absolute
 * @param name what reports call it
 * @param longName what they call it if another file of the job has that name
 */
public record NamedFile(Path path, String name, String longName) {
    public static NamedFile of(Path path) {
        return new NamedFile(absolute(path), String.valueOf(path.getFileName()), path.toString());
    }

    /** One spelling for each path, since positions are kept under it. Only the system knows where ".." leads. */
    public static Path absolute(Path path) {
        Path absolute = requireNonNull(path.toAbsolutePath().getRoot());
        for (Path part : path.toAbsolutePath()) {
            absolute = (part.toString().equals("..") ? real(absolute) : absolute)
                    .resolve(part)
                    .normalize();
        }
        return absolute;
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException notThere) {
            return folder;
        }
    }
}
