package io.jobsift.ingest.run;

import io.jobsift.protocol.Shipment;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The copy of a command's output on its way to the spool. It is bounded and drops its oldest bytes, since the last
 * ones tell how a job died.
 */
final class Capture {
    private static final int LIMIT = 16 << 20;

    /** A writer waits this long for a reader that is at work, and not at all for one that is stuck. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** A reader that has not begun yet is given longer: it is loading classes. */
    private static final Duration PATIENCE_AT_START = Duration.ofSeconds(5);

    private static final int BLOCK_OVERHEAD = 64;

    private final Deque<Block> blocks = new ArrayDeque<>();
    private final Map<Channel, Long> lengths = new EnumMap<>(Channel.class);
    private long size;
    private long waitUntil = System.nanoTime() + PATIENCE_AT_START.toNanos();
    private boolean closed;

    enum Channel {
        STDOUT,
        STDERR;

        String sourceName() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Handed over, never shared.
    record Block(Channel channel, long offset, byte[] bytes) {}

    synchronized void add(Channel channel, byte[] bytes) throws InterruptedException {
        while (size >= LIMIT && waitUntil - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, waitUntil - System.nanoTime());
        }
        keepLast(LIMIT);
        long offset = lengths.getOrDefault(channel, 0L);
        blocks.add(new Block(channel, offset, bytes));
        lengths.put(channel, offset + bytes.length);
        size += bytes.length + BLOCK_OVERHEAD;
        notifyAll();
    }

    /** Until the next {@link #take}, writers drop old bytes without waiting. */
    synchronized void expectNoReader() {
        waitUntil = System.nanoTime();
        notifyAll();
    }

    synchronized void keepLast(long bytes) {
        while (size > bytes) {
            size -= blocks.removeFirst().bytes().length + BLOCK_OVERHEAD;
        }
    }

    /** Up to a chunk's worth of blocks, oldest first. Empty after the wait, or at once if it is closed. */
    synchronized List<Block> take(Duration wait) throws InterruptedException {
        if (blocks.isEmpty() && !closed) {
            TimeUnit.NANOSECONDS.timedWait(this, wait.toNanos());
        }
        List<Block> taken = new ArrayList<>();
        for (int bytes = 0; !blocks.isEmpty() && bytes < Shipment.Chunk.LARGEST; ) {
            Block block = blocks.removeFirst();
            taken.add(block);
            bytes += block.bytes().length;
            size -= block.bytes().length + BLOCK_OVERHEAD;
        }
        waitUntil = System.nanoTime() + PATIENCE.toNanos();
        notifyAll();
        return taken;
    }

    synchronized long length(Channel channel) {
        return lengths.getOrDefault(channel, 0L);
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized boolean isDrained() {
        return closed && blocks.isEmpty();
    }
}
