package io.jobsift.analysis.evidence;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one source has shown so far. A later one of the same source replaces it. Its bytes are versioned and under
 * 900 KiB, usually a few.
 */
public final class Evidence {
    private byte @Nullable [] bytes;
    private @Nullable SourceEvidence seen;
    private @Nullable Long lines;

    Evidence(SourceEvidence seen) {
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
    static Evidence snapshotOf(SourceEvidence seen) {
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

    public SourceEvidence seen() {
        if (seen == null) {
            seen = EvidenceVersions.current(Json.read(requireNonNull(bytes), SourceEvidence.class));
        }
        return seen;
    }

    /** The source's last messages, the oldest first. Of a run of alike lines only the last is kept. */
    public List<WindowLine> tail() {
        return seen().tail.lines();
    }

    /** A few messages before and after a finding's first line, with it; empty if they were not kept. They may repeat. */
    public List<WindowLine> around(long line) {
        return seen().hits.stream()
                .filter(hit -> hit.first.line() == line)
                .flatMap(hit -> hit.context.stream())
                .toList();
    }
}
