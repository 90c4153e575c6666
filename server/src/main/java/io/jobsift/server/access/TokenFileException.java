package io.jobsift.server.access;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** The token file cannot be read or written. The message names the file, the cause and the way out. */
public final class TokenFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TokenFileException(String message) {
        super(message);
    }

    TokenFileException(String message, Throwable cause) {
        super(message, cause);
    }

    static TokenFileException cannot(String verb, Path file, IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
            reason = failure.getReason();
        }
        return new TokenFileException(
                "Cannot " + verb + " " + file + ": " + reason + ". It belongs to the account that runs the server.",
                cause);
    }
}
