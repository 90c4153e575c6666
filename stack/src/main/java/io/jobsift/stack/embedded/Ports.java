package io.jobsift.stack.embedded;

import io.jobsift.config.UserError;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The loopback ports of a stack. They are kept over a restart where they are still free, so that running shippers
 * and open pages find it again. The file's version is that of the stack's whole folder.
 */
record Ports(int schema, int api, int kafka, int opensearch) {
    static final String LOOPBACK = "127.0.0.1";
    private static final int SCHEMA = 1;

    /** {@code api} is the port that was asked for, or 0 for any. */
    static Ports choose(Path file, int api) throws IOException {
        Ports last = read(file);
        if (api != 0 && !ReservedPorts.reserve(api)) {
            throw new UserError("Cannot listen on port " + api
                    + ": it is in use or reserved. Choose another with --port; 0 takes a free one.");
        }
        Ports chosen = new Ports(SCHEMA, api != 0 ? api : take(last.api), take(last.kafka), take(last.opensearch));
        PrivateJson.write(file, chosen);
        return chosen;
    }

    static Ports read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return new Ports(SCHEMA, 0, 0, 0);
        }
        try {
            Ports ports = Json.read(Files.readAllBytes(file), Ports.class);
            if (ports.schema > SCHEMA) {
                throw new UserError(file.getParent() + " was written by a later release of jobsift. Use that release,"
                        + " or another --home.");
            }
            return ports;
        } catch (FormatException e) {
            throw new UserError(file + " is damaged. Remove it; it holds only the ports of the last start.", e);
        }
    }

    private static int take(int preferred) throws IOException {
        return ReservedPorts.reserve(preferred) ? preferred : ReservedPorts.any();
    }
}
