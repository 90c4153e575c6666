package io.jobsift.ingest.spool;

import io.jobsift.protocol.SpoolRecord;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This process's queue of segments. Adding never fails or waits; writers ask {@link #hasRoom} before they add much. */
final class SegmentQueue {
    private static final Logger LOG = LoggerFactory.getLogger(SegmentQueue.class);
    private static final int SEGMENT_BYTES = 2 << 20;
    private static final int MEMORY_BYTES = 8 << 20;

    private final @Nullable SpoolFolder folder;
    private final long limit;
    private final Deque<Segment> segments = new ArrayDeque<>();
    private @Nullable Segment open;
    private long nextNumber;
    private long size;
    private long inMemory;
    private long inherited;
    private boolean closed;

    /** @param inherited bytes that other processes left, which count against the limit until they are sent */
    SegmentQueue(@Nullable SpoolFolder folder, long limit, long inherited) {
        this.folder = folder;
        this.limit = limit;
        this.inherited = inherited;
    }

    synchronized void add(SpoolRecord entry) {
        Segment segment = open;
        if (segment == null) {
            segment = newSegment();
            segments.add(segment);
            open = segment;
        }
        long before = segment.size();
        boolean stored = segment.add(entry);
        count(segment, segment.size() - before);
        if (!stored) {
            seal();
            open = Segment.inMemory();
            segments.add(open);
        } else if (segment.size() >= SEGMENT_BYTES) {
            seal();
        }
        notifyAll();
    }

    private Segment newSegment() {
        if (folder != null && !closed) {
            try {
                return Segment.onDisk(SegmentFile.name(folder.path(), nextNumber++));
            } catch (IOException e) {
                LOG.debug("Spooling to memory", e);
            }
        }
        return Segment.inMemory();
    }

    private void count(Segment segment, long bytes) {
        size += bytes;
        if (segment.isInMemory()) {
            inMemory += bytes;
        }
    }

    private void seal() {
        try {
            if (open != null) {
                open.seal();
            }
        } catch (IOException e) {
            LOG.debug("A segment may be short; offsets will show it", e);
        }
        open = null;
    }

    synchronized long bytes() {
        return size + inherited;
    }

    synchronized boolean hasRoom() {
        return bytes() < limit && inMemory < MEMORY_BYTES;
    }

    synchronized boolean isEmpty() {
        return segments.isEmpty();
    }

    /** Waits for entries, and returns the oldest segment, to which no more are added. */
    synchronized Segment oldest() throws InterruptedException {
        while (segments.isEmpty()) {
            wait();
        }
        if (segments.getFirst().equals(open)) {
            seal();
        }
        return segments.getFirst();
    }

    synchronized void removeOldest() {
        Segment segment = segments.removeFirst();
        count(segment, -segment.size());
        try {
            segment.delete();
        } catch (IOException e) {
            LOG.debug("A segment that was sent stays, and will be sent again", e);
        }
    }

    synchronized void inheritanceSent() {
        inherited = 0;
    }

    synchronized void close() {
        seal();
        try {
            if (folder != null && !closed) {
                folder.leave();
            }
        } catch (IOException e) {
            LOG.debug("The spool's folder stays for the next shipper to remove", e);
        }
        closed = true;
    }
}
