package io.jobsift.server;

import static java.util.Objects.requireNonNullElse;

/** The server's address is taken or is not this machine's. The message is for the person who started it. */
public final class CannotListenException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CannotListenException(ServerSettings settings, RuntimeException cause) {
        super(
                "Cannot listen on " + settings.bind() + ":" + settings.port() + " (" + reason(cause)
                        + "). Choose another address or port.",
                cause);
    }

    private static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? requireNonNullElse(failure.getMessage(), "no such address") : reason(cause);
    }
}
