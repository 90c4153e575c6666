package io.jobsift.processors.source;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

/**
 * How many sources are active in this process, and what their readers take of its memory. The more there are, the
 * longer each waits with its ordinary lines, so that a process spends about the same on few jobs as on many.
 */
public final class SourceLoad {
    /** A line is to be searchable within 15 seconds, and the shipper, the commits and the indexer take up to four. */
    static final Duration LONGEST_GATHERING = Duration.ofSeconds(11);

    private static final long SHORTEST_GATHERING_MILLIS = 200;
    private static final long GATHERING_MILLIS_PER_SOURCE = 8;
    private static final long SHORTEST_CHECKPOINT_MILLIS = 1000;
    private static final long LONGEST_CHECKPOINT_MILLIS = 300_000;

    /** A checkpoint takes as many of Kafka's bytes as dozens of lines, so a fleet gets about seven a second. */
    private static final long CHECKPOINT_MILLIS_PER_SOURCE = 150;

    /** So few cost little however often they are judged. */
    private static final int FEW_SOURCES = 30;

    /** People watch a job as it starts. Later its report is held back for this long anyway. */
    private static final long SETTLED_CHECKPOINT_MILLIS = 10_000;

    private static final long AGE_PER_CHECKPOINT = 60;

    private final long mostBytes;
    private final Set<Share> shares = new CopyOnWriteArraySet<>();

    /** {@code mostBytes} is what all readers may take together. */
    public SourceLoad(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    Share join() {
        Share share = new Share();
        shares.add(share);
        return share;
    }

    /** One task's part of the load. Only that task's thread writes it. */
    final class Share {
        private volatile int activeSources;
        private volatile long bytes;

        void activeSources(int count) {
            activeSources = count;
        }

        void bytes(long count) {
            bytes = count;
        }

        boolean hasRoomFor(long more) {
            return shares.stream().mapToLong(share -> share.bytes).sum() + more <= mostBytes;
        }

        /** How long ordinary lines wait to be counted and stored together. */
        long gatheringMillis() {
            return Math.max(SHORTEST_GATHERING_MILLIS, active() * GATHERING_MILLIS_PER_SOURCE);
        }

        /**
         * How long a source's counters and progress may be out of date. The first wait is a part of that which
         * varies by key, so that jobs which start together do not fall due together.
         */
        long checkpointMillis(String key, long ageMillis, boolean first) {
            long shortest = Math.max(
                    SHORTEST_CHECKPOINT_MILLIS, Math.min(SETTLED_CHECKPOINT_MILLIS, ageMillis / AGE_PER_CHECKPOINT));
            long further = Math.max(0, active() - FEW_SOURCES);
            long longest = Math.min(LONGEST_CHECKPOINT_MILLIS, further * CHECKPOINT_MILLIS_PER_SOURCE);
            return Math.max(shortest, first ? Math.floorMod(key.hashCode(), longest + 1) : longest);
        }

        void leave() {
            shares.remove(this);
        }

        private long active() {
            return shares.stream().mapToLong(share -> share.activeSources).sum();
        }
    }
}
