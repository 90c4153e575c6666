package io.jobsift.cli.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders for homes and output. */
final class Scratch {
    private Scratch() {}

    /** Beside the test reports, where a failure's logs can be read afterwards. */
    static Path folder(String name) {
        try {
            Path parent = Files.createDirectories(Jobsift.ROOT.resolve("cli/target/e2e"));
            return Files.createTempDirectory(parent, name + "-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
