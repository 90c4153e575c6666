package io.jobsift.config.settings;

import io.jobsift.config.UserError;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the small JSON files of a home. */
final class HomeFiles {
    private HomeFiles() {}

    /** Empty if there is no such file. {@code wayOut} is a sentence for when it is damaged. */
    static <T> Optional<T> read(Path file, Class<T> type, String wayOut) {
        try {
            return Optional.of(Json.read(Files.readAllBytes(file), type));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw UserError.cannotRead(file, e);
        } catch (FormatException e) {
            throw new UserError(file + " is damaged. " + wayOut, e);
        }
    }
}
