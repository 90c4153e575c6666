package io.jobsift.stack.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.Json;
import io.jobsift.storage.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** Writes a file that only its owner can read, and that no reader sees half written. */
final class PrivateJson {
    private PrivateJson() {}

    static void write(Path file, Object value) throws IOException {
        AtomicFile.write(file, (Json.text(value) + "\n").getBytes(UTF_8), AtomicFile.Option.DURABLE);
    }
}
