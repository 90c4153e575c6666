package io.jobsift.cli.common;

import io.jobsift.config.UserError;
import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.logs.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds a log, or an archive of logs.
 *
 * @param name what reports call it
 * @param path null for standard input
 * @param named the user named it, so that it is an error if none of it can be read
 * @param unreadable why it cannot be read, where the listing of its folder showed that
 */
public record LogFile(
        String name,
        @Nullable Path path,
        boolean named,
        @Nullable String unreadable) {
    private static final int BUFFER = 64 * 1024;

    /** One that the user named. */
    public LogFile(String name, @Nullable Path path) {
        this(name, path, true, null);
    }

    /** Gives the sink each log in it, and returns in sentences what could not be read. */
    public List<String> read(Unpacker.Sink sink) {
        if (unreadable != null) {
            return List.of(Unpacker.notRead(name, unreadable));
        }
        try (InputStream in = ReadProgress.watch(path == null ? System.in : Files.newInputStream(path), this)) {
            return Unpacker.read(name, in, sink);
        } catch (IOException e) {
            if (named) {
                throw UserError.cannotRead(path == null ? "standard input" : path, e);
            }
            return List.of(Unpacker.notRead(name, IoFailures.of(e)));
        }
    }

    /** Passes on the text that a sink was given, as a buffer and the length of its content. */
    public static void forEachBlock(InputStream text, ObjIntConsumer<byte[]> blocks) {
        byte[] buffer = new byte[BUFFER];
        try {
            for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                blocks.accept(buffer, length);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
