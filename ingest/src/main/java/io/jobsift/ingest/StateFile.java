package io.jobsift.ingest;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import io.jobsift.storage.AtomicFile;
import io.jobsift.storage.PrivateFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** A small JSON file with a {@code schema} number, replaced in one step so that {@code kill -9} cannot tear it. */
public final class StateFile {
    public static final int SCHEMA = 1;

    private StateFile() {}

    /** Empty if it is absent, or has no bytes as after a power cut. */
    public static <T> Optional<T> read(Path file, Class<T> type) throws IOException {
        return read(file, type, SCHEMA);
    }

    /** For a file that has had more than one version. */
    public static <T> Optional<T> read(Path file, Class<T> type, int newest) throws IOException {
        try {
            byte[] bytes = Files.readAllBytes(file);
            if (bytes.length == 0) {
                return Optional.empty();
            }
            if (Json.read(bytes, JsonNode.class).path("schema").asInt() > newest) {
                throw new IOException(file + " was written by a later release. Use that release, or another --home.");
            }
            return Optional.of(Json.read(bytes, type));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (FormatException e) {
            throw new IOException(file + " is damaged. Delete it to send that log again from its start.", e);
        }
    }

    public static void write(Path file, Object value, AtomicFile.Option... options) throws IOException {
        PrivateFolder.create(requireNonNull(file.getParent()));
        AtomicFile.write(file, Json.bytes(value), options);
    }
}
