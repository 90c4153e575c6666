package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Records as version 1 wrote them. They are never changed: a later version gets a folder of its own. */
final class Samples {
    private Samples() {}

    static byte[] read(String file) {
        try (InputStream in = requireNonNull(Samples.class.getResourceAsStream("/formats/v1/" + file), file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
