package io.jobsift.ingest.tail;

import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.SourceWriter;
import io.jobsift.ingest.checkpoint.SourceCheckpoint;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;

/** Reads one source's bytes out of whichever file holds them now, and knows whether a file is that one. */
final class FileCursor {
    /** One turn reads no more, which leaves time for other files and holds a flood to about 10 MB a second. */
    private static final int READS_PER_TURN = 4;

    /** A source with more than this to read gives way while the spool is busy. */
    private static final int FLOOD_BYTES = 64 * 1024;

    /** How far it reads beyond the writer's limit, so that a truncation takes nothing that is still in question. */
    private static final int MOST_BEYOND_LIMIT = 1 << 20;

    private static final Duration ROOM_PATIENCE = Duration.ofSeconds(30);

    private static final int MOST_LEFT_FOR_NEXT_CHUNK = 4096;

    private static final ThreadLocal<byte[]> BUFFER =
            ThreadLocal.withInitial(() -> new byte[Fingerprint.TAIL + Shipment.Chunk.LARGEST]);

    private final Spool spool;
    private final SourceWriter writer;
    private final long base;
    private Fingerprint fingerprint;
    private long seen;

    FileCursor(Shipper shipper, JobId job, SourceCheckpoint position) {
        this.spool = shipper.spool();
        this.writer = new SourceWriter(shipper, job, position.source(), position.restart(), position.sent());
        this.base = position.base();
        this.fingerprint = position.fingerprint();
        this.seen = position.seen();
    }

    SourceWriter writer() {
        return writer;
    }

    Fingerprint fingerprint() {
        return fingerprint;
    }

    long base() {
        return base;
    }

    /** The source is known to have this many bytes. */
    long seen() {
        return seen;
    }

    /** The size that the file is known to have reached. */
    long knownSize() {
        return base + seen;
    }

    void see(long fileSize) {
        seen = Math.max(seen, fileSize - base);
    }

    boolean isCaughtUp() {
        return writer.position() >= seen || writer.position() - MOST_BEYOND_LIMIT >= writer.limit();
    }

    /** The source's length, as far as it is known. */
    long length() {
        return Math.max(writer.sent(), Math.min(seen, writer.limit()));
    }

    /** From now on stands for a file that holds only some of the source. */
    void restOn(Fingerprint other) {
        fingerprint = other;
    }

    /** Takes one turn at reading, as far as the spool has room. It stops early if the file changes under it. */
    void read(OpenFile file, Instant writtenAt) throws IOException {
        boolean read = true;
        for (int i = 0; i < READS_PER_TURN && read && !isCaughtUp(); i++) {
            boolean room = seen - writer.position() > FLOOD_BYTES ? spool.hasRoomForFlood() : spool.hasRoom();
            read = room && readOnce(file, writtenAt);
        }
    }

    /** Reads all that the file has and the spool takes, since there will be no other turn. */
    void readRest(OpenFile file, Instant writtenAt) throws IOException {
        boolean read = true;
        while (read && !isCaughtUp() && spool.hasRoom()) {
            read = readOnce(file, writtenAt);
        }
    }

    /** Likewise from a stream that is known to begin like the source. After a failure it can be called again. */
    void readRest(InputStream text, Instant writtenAt) throws IOException {
        byte[] buffer = BUFFER.get();
        long offset = 0;
        int count;
        while ((count = text.readNBytes(buffer, 0, Shipment.Chunk.LARGEST)) > 0) {
            int known = (int) Math.min(count, base + writer.position() - offset);
            offset += count;
            see(offset);
            if (known < count && !isCaughtUp()) {
                spool.awaitRoom(ROOM_PATIENCE);
                writer.write(buffer, known, count - known, writtenAt);
            }
        }
    }

    private boolean readOnce(OpenFile file, Instant writtenAt) throws IOException {
        return base + writer.position() < fingerprint.length()
                ? readAgain(file, BUFFER.get(), writtenAt)
                : readNew(file, BUFFER.get(), writtenAt);
    }

    /** After a restart, redaction needs the beginning of the unfinished line. */
    private boolean readAgain(OpenFile file, byte[] buffer, Instant writtenAt) throws IOException {
        long from = base + writer.position();
        int count = file.read(from, buffer, (int) Math.min(buffer.length, fingerprint.length() - from));
        if (count == 0 || !fingerprint.endsMatch(file)) {
            return false;
        }
        writer.write(buffer, 0, count, writtenAt);
        return true;
    }

    private boolean readNew(OpenFile file, byte[] buffer, Instant writtenAt) throws IOException {
        int overlap = fingerprint.overlap();
        int wanted = (int) Math.min(Shipment.Chunk.LARGEST, knownSize() - fingerprint.length());
        int count = file.read(fingerprint.length() - overlap, buffer, overlap + wanted);
        if (count <= overlap || !fingerprint.beginsWithTail(buffer, count)) {
            return false;
        }
        int end = count - overlap == Shipment.Chunk.LARGEST ? lastLineEnd(buffer, count) : count;
        fingerprint = fingerprint.extend(buffer, end);
        writer.write(buffer, overlap, end - overlap, writtenAt);
        return true;
    }

    /** A chunk that ends inside a line costs the processor a copy of its reader, so a full one ends a little sooner. */
    private static int lastLineEnd(byte[] buffer, int count) {
        for (int end = count; end > count - MOST_LEFT_FOR_NEXT_CHUNK; end--) {
            if (buffer[end - 1] == '\n') {
                return end;
            }
        }
        return count;
    }

    /** Ends the source, with a gap for what was seen but not read. */
    void finish(String reason, boolean orLater) {
        if (writer.position() < length()) {
            writer.skipTo(length(), reason);
        }
        writer.finishLine();
        writer.close(orLater);
    }
}
