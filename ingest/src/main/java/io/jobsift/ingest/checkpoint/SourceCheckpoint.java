package io.jobsift.ingest.checkpoint;

import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.file.FileFacts;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.spool.DeferredWrites;
import io.jobsift.schemas.Source;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How far one source has got. It is stored only once what it counts as sent is durable, so a shipper that is killed or
 * loses power sends some bytes again.
 *
 * @param origin the path under which it was found
 * @param path where rotation has taken it since; null once it is gone
 * @param base the file offset at which the source begins
 * @param restart a source offset, like {@code sent} and {@code seen}
 * @param sealed it will not grow, and is kept only so that its file is not sent again
 */
public record SourceCheckpoint(
        int schema,
        Source source,
        String origin,
        @Nullable String path,
        String fileKey,
        Instant modified,
        Fingerprint fingerprint,
        long base,
        long restart,
        long sent,
        long seen,
        boolean sealed,
        boolean closed) {
    /** Sending up to this much again after a kill costs less than storing each position on the way. */
    private static final int SLIGHT_BYTES = 16 * 1024;

    /** Of a source that begins where the fingerprint ends. */
    public static SourceCheckpoint first(Source source, Path path, FileFacts facts, Fingerprint before) {
        String name = path.toString();
        return new SourceCheckpoint(
                StateFile.SCHEMA,
                source,
                name,
                name,
                facts.key(),
                facts.modified(),
                before,
                before.length(),
                0,
                0,
                0,
                false,
                false);
    }

    /** Of a source of which nothing is sent yet, once its file is known to begin with these bytes. */
    public SourceCheckpoint withHead(Instant written, Fingerprint head) {
        return new SourceCheckpoint(
                schema, source, origin, path, fileKey, written, head, 0, 0, 0, head.length(), false, false);
    }

    /** How soon it must be stored in place of the earlier one. */
    public DeferredWrites.Urgency urgencyAfter(SourceCheckpoint earlier) {
        if (!onlyAdvances(earlier)) {
            return DeferredWrites.Urgency.SOON;
        }
        boolean slight = earlier.sent > 0 && sent / SLIGHT_BYTES == earlier.sent / SLIGHT_BYTES;
        return slight ? DeferredWrites.Urgency.IDLE : DeferredWrites.Urgency.LAZY;
    }

    /** Whether a restart from the earlier one would do the same but for sending some bytes again. */
    private boolean onlyAdvances(SourceCheckpoint earlier) {
        return Objects.equals(path, earlier.path)
                && fileKey.equals(earlier.fileKey)
                && sealed == earlier.sealed
                && closed == earlier.closed;
    }

    /** Of a stream of {@code length} bytes, which may have been unpacked from the file with this fingerprint. */
    public static SourceCheckpoint ofStream(
            Source source, Path origin, @Nullable FileFacts facts, Fingerprint packed, long length, boolean closed) {
        return new SourceCheckpoint(
                StateFile.SCHEMA,
                source,
                origin.toString(),
                facts == null ? null : origin.toString(),
                facts == null ? "" : facts.key(),
                facts == null ? Instant.EPOCH : facts.modified(),
                packed,
                0,
                length,
                length,
                length,
                true,
                closed);
    }
}
