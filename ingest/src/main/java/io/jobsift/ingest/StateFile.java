package io.jobsift.ingest;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.UUID;

/** A small JSON file with a {@code schema} number, replaced in one step so that {@code kill -9} cannot tear it. */
public final class StateFile {
    public static final int SCHEMA = 1;

    private static final String TEMPORARY = "." + UUID.randomUUID() + ".tmp";

    private StateFile() {}

    /** Empty if it is absent, or has no bytes as after a power cut. */
    public static <T> Optional<T> read(Path file, Class<T> type) throws IOException {
        try {
            byte[] bytes = Files.readAllBytes(file);
            if (bytes.length == 0) {
                return Optional.empty();
            }
            if (Json.read(bytes, JsonNode.class).path("schema").asInt() > SCHEMA) {
                throw new IOException(file + " was written by a later release. Use that release, or another --home.");
            }
            return Optional.of(Json.read(bytes, type));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (FormatException e) {
            throw new IOException(file + " is damaged. Delete it to send that log again from its start.", e);
        }
    }

    /** For its owner alone, since state names jobs' files and spools hold their output. */
    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
    }

    public static void write(Path file, Object value) throws IOException {
        Path folder = requireNonNull(file.getParent());
        createFolder(folder);
        Path temporary = folder.resolve(file.getFileName() + TEMPORARY);
        try {
            Files.write(temporary, Json.bytes(value));
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(temporary);
            throw e;
        }
    }
}
