package io.jobsift.bench.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that is deleted on closing. */
record Scratch(Path path) implements AutoCloseable {
    static Scratch create() throws IOException {
        return new Scratch(Files.createTempDirectory("job"));
    }

    /** Gives the folder to the user that {@link Shell} runs as. */
    Scratch forShell() throws IOException {
        if (Shell.dropsRoot()) {
            Files.setAttribute(path, "unix:uid", Shell.NOBODY);
        }
        return this;
    }

    @Override
    public void close() throws IOException {
        delete(path);
    }

    /** Links are deleted, not followed. */
    static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path each : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
        }
    }
}
