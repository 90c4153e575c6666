package io.jobsift.config.settings;

import io.jobsift.config.UserError;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a running stack listens: the file {@code endpoints.json} in its home.
 *
 * @param api a URL without a trailing slash, like {@code opensearch}
 * @param kafka {@code HOST:PORT}
 */
public record Endpoints(int schema, String api, String kafka, String opensearch, String token) {
    public static final int SCHEMA = 1;

    public static Path file(Path home) {
        return home.resolve("endpoints.json");
    }

    /** Empty if no stack runs in this home. */
    public static Optional<Endpoints> in(Path home) {
        try {
            return Optional.of(Json.read(Files.readAllBytes(file(home)), Endpoints.class));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw UserError.cannotRead(file(home), e);
        } catch (FormatException e) {
            throw new UserError(file(home) + " is damaged. Restart the stack with \"jobsift up\".", e);
        }
    }
}
