package io.jobsift.ingest.spool;

import io.jobsift.protocol.SpoolRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This process's queue of segments. Adding never fails or waits; writers ask {@link #hasRoom} before they add much. */
final class SegmentQueue {
    private static final Logger LOG = LoggerFactory.getLogger(SegmentQueue.class);
    private static final int SEGMENT_BYTES = 2 << 20;
    private static final int SHORT_BYTES = 3 * SEGMENT_BYTES;
    private static final int MEMORY_BYTES = 8 << 20;

    private final @Nullable SpoolFolder folder;
    private final long limit;
    private final Deque<Segment> segments = new ArrayDeque<>();
    private @Nullable Segment open;
    private long nextNumber;
    private long size;
    private long inMemory;
    private long inherited;
    private long added;
    private long sent;
    private long synced;
    private boolean hurried;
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
        added++;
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
        if (before == 0 || !segment.equals(open)) {
            notifyAll();
        }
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

    /** Whether so little waits that a record which is added now goes out at once. */
    synchronized boolean isShort() {
        return size < SHORT_BYTES;
    }

    /** How many records were ever added. */
    synchronized long added() {
        return added;
    }

    /** How many of the first records a power cut cannot lose. */
    synchronized long durable() {
        return Math.max(sent, synced);
    }

    /** Waits until the disk has the records that are not sent yet. Returns false if some are only in memory. */
    boolean sync() {
        List<Path> unsynced = new ArrayList<>();
        long wanted;
        long reached;
        synchronized (this) {
            wanted = added;
            reached = sent;
            for (Segment segment : segments) {
                Path file = segment.wholeFile();
                if (file == null) {
                    break;
                }
                reached += segment.records();
                if (reached > synced) {
                    unsynced.add(file);
                }
            }
        }
        try {
            if (folder != null && !unsynced.isEmpty()) {
                folder.sync(unsynced);
            }
        } catch (IOException e) {
            LOG.debug("The spool could not be synced", e);
            return false;
        }
        synchronized (this) {
            synced = Math.max(synced, reached);
            return durable() >= wanted;
        }
    }

    /** Ends the wait of {@link #oldest} for more records. */
    synchronized void hurry() {
        hurried = true;
        notifyAll();
    }

    synchronized boolean isEmpty() {
        return segments.isEmpty();
    }

    /**
     * Waits for records, and returns the oldest segment, to which no more are added.
     *
     * @param gatherUntil by {@link System#nanoTime}; until then, a segment that is not full may take more
     */
    synchronized Segment oldest(long gatherUntil) throws InterruptedException {
        while (segments.isEmpty()) {
            wait();
        }
        while (segments.getFirst().equals(open) && !hurried && gatherUntil - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, gatherUntil - System.nanoTime());
        }
        hurried = false;
        if (segments.getFirst().equals(open)) {
            seal();
        }
        return segments.getFirst();
    }

    synchronized void removeOldest() {
        Segment segment = segments.removeFirst();
        sent += segment.records();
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
