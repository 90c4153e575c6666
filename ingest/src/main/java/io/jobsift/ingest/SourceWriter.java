package io.jobsift.ingest;

import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.redact.RedactingStream;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns one source's bytes into redacted chunks in the spool. It never waits: callers ask the spool for room. */
public final class SourceWriter {
    private final Shipper shipper;
    private final JobId job;
    private final Source source;
    private RedactingStream redaction;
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
            send(redaction.accept(bytes, from, count));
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

    private void send(byte[] bytes) {
        long start = redacted;
        redacted += bytes.length;
        while (sent < redacted) {
            int from = (int) (sent - start);
            int to = Math.min(bytes.length, from + Shipment.Chunk.LARGEST);
            byte[] part = to - from == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, to);
            lastWord = shipper.clock().instant();
            shipper.spool().add(new Shipment.Chunk(job, source, sent, lastWord, writtenAt, part));
            sent += part.length;
        }
    }

    /** Sends a last line that was held back because it might have gone on to be a secret. */
    public void finishLine() {
        sendGap();
        send(redaction.finish());
    }

    /** Says that the source ends here. Writing more opens it again. */
    public void close() {
        shipper.spool().add(new Shipment.Closed(job, source, sent));
    }

    /** Sends a heartbeat if one is due. None piles up while Kafka is away. */
    public void heartbeat() {
        Instant now = shipper.clock().instant();
        if (Duration.between(lastWord, now).abs().compareTo(Shipment.HEARTBEAT_INTERVAL) >= 0
                && shipper.spool().trouble().isEmpty()) {
            shipper.spool().add(new Shipment.Heartbeat(job, source, sent));
            lastWord = now;
        }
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
        return redactionStart + redaction.restart();
    }
}
