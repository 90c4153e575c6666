package io.jobsift.ingest.spool;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Writes of state that must not get ahead of the spool, such as a position in a file. Each waits until all that was
 * spooled before it is durable, in Kafka or on the disk, so a power cut costs repeats and no lines. Of several writes
 * under one key, a later one replaces those that have not happened yet.
 */
public final class DeferredWrites {
    /** Kafka usually has the records much sooner, which spares the wait for the disk. */
    private static final long SYNC_AFTER_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Lazy writes that are not done by then only cost repeats, and must not hold up a stop. */
    private static final long LONGEST_CLOSE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final int LAZY_WRITES_PER_CALL = 2;

    /** At ten calls a second, no lazy write waits much longer than a minute. */
    private static final int CALLS_PER_ROUND = 600;

    /** And no idle one much longer than ten minutes. */
    private static final int CALLS_PER_IDLE_ROUND = 6000;

    private static final int CALLS_PER_IDLE_WRITE = 5;

    /** How long a write may wait once it is allowed. */
    public enum Urgency {
        SOON,
        /** It only saves sending bytes again. */
        LAZY,
        /** It saves so few that thousands of slow files are not worth a write for each in every minute. */
        IDLE
    }

    private record Waiting(Object key, Urgency urgency, Runnable write, long records, long since) {}

    private final SegmentQueue queue;
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final Map<Object, Runnable> lazy = new LinkedHashMap<>();
    private final Map<Object, Runnable> idle = new LinkedHashMap<>();
    private int idleCredit;

    DeferredWrites(SegmentQueue queue) {
        this.queue = queue;
    }

    public synchronized void add(Object key, Urgency urgency, Runnable write) {
        waiting.add(new Waiting(key, urgency, write, queue.added(), System.nanoTime()));
    }

    /** To be called about ten times a second. The writes happen on the caller's thread. */
    public synchronized void writeDue() {
        admit();
        if (!waiting.isEmpty() && System.nanoTime() - waiting.getFirst().since() > SYNC_AFTER_NANOS) {
            settle();
        }
        writeOldest(lazy, Math.max(LAZY_WRITES_PER_CALL, lazy.size() / CALLS_PER_ROUND));
        idleCredit += Math.max(idle.size(), CALLS_PER_IDLE_ROUND / CALLS_PER_IDLE_WRITE);
        writeOldest(idle, idleCredit / CALLS_PER_IDLE_ROUND);
        idleCredit %= CALLS_PER_IDLE_ROUND;
    }

    /**
     * Waits for the disk if it must, and does the writes that are not lazy. Returns whether all that was spooled is
     * durable: it is not while the spool has only memory and Kafka is away.
     */
    public synchronized boolean settle() {
        boolean durable = queue.sync();
        admit();
        return durable;
    }

    synchronized void close() {
        settle();
        long start = System.nanoTime();
        while (!(lazy.isEmpty() && idle.isEmpty()) && System.nanoTime() - start < LONGEST_CLOSE_NANOS) {
            writeOldest(lazy.isEmpty() ? idle : lazy, 1);
        }
    }

    private void admit() {
        long durable = queue.durable();
        while (!waiting.isEmpty() && waiting.getFirst().records() <= durable) {
            Waiting next = waiting.removeFirst();
            if (next.urgency() == Urgency.SOON) {
                lazy.remove(next.key());
                idle.remove(next.key());
                next.write().run();
            } else if (next.urgency() == Urgency.LAZY || lazy.containsKey(next.key())) {
                idle.remove(next.key());
                lazy.put(next.key(), next.write());
            } else {
                idle.put(next.key(), next.write());
            }
        }
    }

    private static void writeOldest(Map<Object, Runnable> writes, int most) {
        Iterator<Runnable> oldest = writes.values().iterator();
        for (int i = 0; i < most && oldest.hasNext(); i++) {
            oldest.next().run();
            oldest.remove();
        }
    }
}
