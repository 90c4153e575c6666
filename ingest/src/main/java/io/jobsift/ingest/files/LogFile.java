package io.jobsift.ingest.files;

import java.nio.file.Path;

/**
 * A file to ship.
 *
 * @param path absolute
 * @param name what reports call it
 * @param longName what they call it if another file of the job has that name
 */
public record LogFile(Path path, String name, String longName) {
    public static LogFile of(Path path) {
        return new LogFile(path.toAbsolutePath().normalize(), String.valueOf(path.getFileName()), path.toString());
    }
}
