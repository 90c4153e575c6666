package io.jobsift.ingest;

import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.redact.RedactingStream;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Turns one source's bytes into redacted chunks in the spool. It never waits: callers ask the spool for room. */
public final class SourceWriter {
    /** The pipeline forgets a source of which it hears nothing for days, even if its job lives. */
    private static final Duration REMIND_AFTER = Duration.ofHours(1);

    /** Redacted bytes that are not sent yet, and the offset from which a later writer would make them again. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing else sees the array.
    private record Piece(long offset, byte[] bytes, Instant writtenAt, long restart) {}

    private final Shipper shipper;
    private final JobId job;
    private final Source source;
    private final Deque<Piece> unsent = new ArrayDeque<>(1);
    private RedactingStream redaction;
    private long limit = Long.MAX_VALUE;
    private long redactionStart;
    private long position;
    private long redacted;
    private long sent;
    private Instant lastWord;
    private Instant writtenAt;
    private @Nullable String skipping;

    /** Input begins at offset {@code restart}; what lies before {@code sent} only gives redaction its context. */
    public SourceWriter(Shipper shipper, JobId job, Source source, long restart, long sent) {
        this.shipper = shipper;
        this.job = job;
        this.source = source;
        this.redaction = new RedactingStream(shipper.redactor());
        this.redactionStart = restart;
        this.position = restart;
        this.redacted = restart;
        this.sent = sent;
        this.lastWord = shipper.clock().instant();
        this.writtenAt = lastWord;
    }

    /** Bytes that were printed just now. */
    public void write(byte[] bytes) {
        write(bytes, 0, bytes.length, shipper.clock().instant());
    }

    public void write(byte[] bytes, int offset, int length, Instant writtenAt) {
        this.writtenAt = writtenAt;
        int end = offset + length;
        for (int from = offset + skipTornLine(bytes, offset, length); from < end; from += Shipment.Chunk.LARGEST) {
            int count = Math.min(end - from, Shipment.Chunk.LARGEST);
            position += count;
            long restart = redactionRestart();
            take(redaction.accept(bytes, from, count), restart);
        }
    }

    /** Gives up the bytes before an offset, and the rest of that line, which could be the end of a secret. */
    public void skipTo(long offset, String reason) {
        position = Math.max(position, offset);
        skipping = reason;
    }

    private int skipTornLine(byte[] bytes, int offset, int length) {
        if (skipping == null) {
            return 0;
        }
        for (int count = 0; count < length; count++) {
            if (bytes[offset + count] == '\n' || bytes[offset + count] == '\r') {
                position += count;
                sendGap();
                return count;
            }
        }
        position += length;
        return length;
    }

    private void sendGap() {
        if (skipping == null) {
            return;
        }
        if (position > sent) {
            shipper.spool().add(new Shipment.Gap(job, source, sent, position - sent, skipping));
            sent = position;
        }
        skipping = null;
        redaction = new RedactingStream(shipper.redactor());
        redactionStart = position;
        redacted = position;
    }

    private void take(byte[] bytes, long restart) {
        unsent.add(new Piece(redacted, bytes, writtenAt, restart));
        redacted += bytes.length;
        sendUpTo(limit);
    }

    /** Bytes from this offset on are kept in memory, until a higher limit shows that they are this source's. */
    public void sendUpTo(long offset) {
        limit = offset;
        while (!unsent.isEmpty()) {
            Piece piece = unsent.getFirst();
            byte[] bytes = piece.bytes();
            long end = piece.offset() + bytes.length;
            while (sent < Math.min(end, limit)) {
                int from = (int) (sent - piece.offset());
                int count = (int) Math.min(Math.min(end, limit) - sent, Shipment.Chunk.LARGEST);
                byte[] part = count == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, from + count);
                lastWord = shipper.clock().instant();
                shipper.spool().add(new Shipment.Chunk(job, source, sent, lastWord, piece.writtenAt(), part));
                sent += count;
            }
            if (sent < end) {
                return;
            }
            unsent.removeFirst();
        }
    }

    public long limit() {
        return limit;
    }

    /** Sends a last line that was held back because it might have gone on to be a secret. */
    public void finishLine() {
        sendGap();
        long restart = redactionRestart();
        take(redaction.finish(), restart);
    }

    /** Says that the source ends here. Writing more opens it again. */
    public void close() {
        close(false);
    }

    /** @param orLater an earlier process may have sent more than it recorded, and that counts too */
    public void close(boolean orLater) {
        shipper.spool().add(new Shipment.Closed(job, source, sent, orLater));
    }

    /** Whether it has sent nothing since the last heartbeat was due. Once in a long while it then sends its length. */
    public boolean needsHeartbeat() {
        Instant now = shipper.clock().instant();
        Duration quiet = Duration.between(lastWord, now).abs();
        if (quiet.compareTo(REMIND_AFTER) >= 0) {
            shipper.spool().add(new Shipment.Heartbeat(job, source, sent));
            lastWord = now;
        }
        return quiet.compareTo(Shipment.HEARTBEAT_INTERVAL) >= 0;
    }

    Shipment.Opening opening() {
        return new Shipment.Opening(source, sent);
    }

    /** The offset of the next byte of input. */
    public long position() {
        return position;
    }

    /** The offset up to which chunks and gaps are in the spool. */
    public long sent() {
        return sent;
    }

    /** The offset from which a later writer must be given input to carry on. */
    public long restart() {
        return unsent.isEmpty() ? redactionRestart() : unsent.getFirst().restart();
    }

    private long redactionRestart() {
        return redactionStart + redaction.restart();
    }
}
