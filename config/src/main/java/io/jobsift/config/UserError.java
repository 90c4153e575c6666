package io.jobsift.config;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A usage error or unreadable input. Its message names the thing, the cause and the way out; the status is 2. */
public class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }

    /** Says why a file could not be read, without Java's class names. */
    public static UserError cannotRead(Object file, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
            reason = failure.getReason();
        } else {
            reason = String.valueOf(cause.getMessage());
        }
        return new UserError("Cannot read " + file + ": " + reason + ".", cause);
    }
}
