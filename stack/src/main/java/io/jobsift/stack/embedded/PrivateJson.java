package io.jobsift.stack.embedded;

import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file that only its owner can read, and that no reader sees half written. */
final class PrivateJson {
    private PrivateJson() {}

    static void write(Path file, Object value) throws IOException {
        Path draft = Files.createTempFile(file.getParent(), ".", ".new");
        Files.writeString(draft, Json.text(value) + "\n");
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
