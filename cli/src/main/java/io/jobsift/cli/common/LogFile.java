package io.jobsift.cli.common;

import io.jobsift.config.UserError;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A log that was named on the command line, or lies in a folder that was.
 *
 * @param name what reports call it
 * @param path null for standard input
 */
public record LogFile(String name, @Nullable Path path) {
    private static final int BUFFER = 64 * 1024;

    /** Takes the unpacked bytes as they are read. */
    public interface Sink {
        void accept(byte[] bytes, int length);
    }

    /**
     * Reads it to its end, and returns in words what could not be read, if a packed file is damaged part way. Throws
     * {@link UserError} if nothing could be.
     */
    public Optional<String> read(Sink sink) {
        Object shown = path == null ? "standard input" : path;
        boolean any = false;
        try (InputStream in =
                LogInput.unpacked(ReadProgress.watch(path == null ? System.in : Files.newInputStream(path), this))) {
            if (LogInput.isBinary(in)) {
                throw new UserError(
                        shown + " is not a log: it holds binary data. Only text, gzip and Zstandard are read.");
            }
            byte[] buffer = new byte[BUFFER];
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                sink.accept(buffer, length);
                any = true;
            }
            return Optional.empty();
        } catch (IOException e) {
            IOException named = e instanceof EOFException ? new IOException("the packed file is cut short", e) : e;
            if (!any) {
                throw UserError.cannotRead(shown, named);
            }
            return Optional.of("The end of " + name + " could not be read: " + named.getMessage() + ".");
        }
    }
}
