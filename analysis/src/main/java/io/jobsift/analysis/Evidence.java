package io.jobsift.analysis;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Json;
import org.jspecify.annotations.Nullable;

/**
 * All that one source has shown so far. A later one of the same source replaces it. Its bytes are versioned and under
 * 900 KiB, usually a few.
 */
public final class Evidence {
    private byte @Nullable [] bytes;
    private @Nullable Seen seen;
    private @Nullable Long lines;

    Evidence(Seen seen) {
        this.seen = seen;
    }

    private Evidence(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The bytes are parsed on first use, which throws {@link FormatException} if they are not evidence. */
    public static Evidence fromBytes(byte[] bytes) {
        return new Evidence(bytes);
    }

    /** It stays as it is when reading goes on. */
    static Evidence snapshotOf(Seen seen) {
        Evidence snapshot = new Evidence(Json.bytes(seen));
        snapshot.lines = seen.lines;
        return snapshot;
    }

    public String source() {
        return seen().source;
    }

    public long lines() {
        return lines == null ? seen().lines : lines;
    }

    public byte[] toBytes() {
        if (bytes == null) {
            bytes = Json.bytes(seen());
        }
        return bytes;
    }

    Seen seen() {
        if (seen == null) {
            seen = Seen.checked(Json.read(requireNonNull(bytes), Seen.class));
        }
        return seen;
    }
}
