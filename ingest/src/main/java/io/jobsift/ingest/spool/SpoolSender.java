package io.jobsift.ingest.spool;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.FormatException;
import io.jobsift.storage.LockFile;
import io.jobsift.worker.Backoff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The thread that empties a spool. What dead shippers left goes first, since this one may carry on their sources and
 * the pipeline takes a jump in offsets for a gap.
 */
final class SpoolSender implements Runnable {
    /** After a send of many records the next one gathers for a while, so that a fleet's lines share their requests. */
    private static final long GATHER_NANOS_PER_RECORD = TimeUnit.MILLISECONDS.toNanos(20);

    private static final long LONGEST_GATHER_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final SegmentQueue queue;
    private final @Nullable Path root;
    private final Outlet outlet;
    private final Consumer<String> notices;
    private final AtomicLong delivered = new AtomicLong();
    private final Backoff afterFailure = new Backoff(Duration.ofMillis(500), Duration.ofSeconds(4));

    /** A login costs the broker a handshake, may lock an account, and stays wrong until somebody mends it. */
    private final Backoff afterRefusal = new Backoff(Duration.ofSeconds(4), Duration.ofMinutes(2));

    private long gatherUntil = System.nanoTime();
    private volatile @Nullable String trouble;
    private volatile boolean inheritanceSent;
    private volatile boolean stopped;

    SpoolSender(SegmentQueue queue, @Nullable Path root, Outlet outlet, Consumer<String> notices) {
        this.queue = queue;
        this.root = root;
        this.outlet = outlet;
        this.notices = notices;
    }

    @Override
    public void run() {
        try {
            while (!stopped) {
                attempt();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            disconnect();
        }
    }

    private void attempt() throws InterruptedException {
        try {
            if (!inheritanceSent) {
                outlet.connect();
                sendInheritance();
                queue.inheritanceSent();
                inheritanceSent = true;
                trouble = queue.isEmpty() ? null : trouble;
            }
            Segment segment = queue.oldest(gatherUntil);
            gatherUntil =
                    System.nanoTime() + Math.min(LONGEST_GATHER_NANOS, segment.records() * GATHER_NANOS_PER_RECORD);
            send(segment.entries());
            queue.removeOldest();
        } catch (IOException | RuntimeException e) {
            inheritanceSent = false;
            trouble = requireNonNullElse(e.getMessage(), e.toString());
            disconnect();
            queue.sync();
            pause(e instanceof Outlet.Refusal ? afterRefusal : afterFailure);
        }
    }

    /** For half to all of the time, so that a cluster's nodes do not come back in step. */
    private void pause(Backoff backoff) throws InterruptedException {
        Instant now = Instant.now();
        backoff.failed(now, Duration.ZERO);
        long millis = backoff.remaining(now).toMillis();
        Thread.sleep(stopped ? 0 : ThreadLocalRandom.current().nextLong(millis / 2, millis));
    }

    private void disconnect() {
        // Kafka's client refuses to close on an interrupted thread.
        Thread.interrupted();
        try {
            outlet.disconnect();
        } catch (RuntimeException e) {
            trouble = requireNonNullElse(trouble, e.toString());
        }
    }

    private void send(List<SpoolRecord> entries) throws IOException, InterruptedException {
        outlet.send(entries);
        delivered.incrementAndGet();
        afterFailure.succeeded();
        afterRefusal.succeeded();
        trouble = null;
    }

    private void sendInheritance() throws IOException, InterruptedException {
        if (root == null || Files.notExists(root) || SpoolFolder.others(root).isEmpty()) {
            return;
        }
        // Shippers take turns, so that none overtakes what another is still sending for a dead one.
        LockFile turn = LockFile.take(root.resolve(".turn"));
        try (turn) {
            for (Path path : SpoolFolder.others(root)) {
                SpoolFolder folder = SpoolFolder.abandoned(path);
                if (folder != null) {
                    sendAll(folder);
                }
            }
        }
    }

    private void sendAll(SpoolFolder folder) throws IOException, InterruptedException {
        try {
            for (Path segment : SegmentFile.in(folder.path())) {
                send(SegmentFile.read(segment));
                Files.delete(segment);
            }
        } catch (FormatException e) {
            notices.accept(String.valueOf(e.getMessage()));
        } finally {
            folder.leave();
        }
    }

    /** Rises whenever Kafka has taken something. */
    long delivered() {
        return delivered.get();
    }

    @Nullable
    String trouble() {
        return trouble;
    }

    boolean isIdle() {
        return inheritanceSent && queue.isEmpty();
    }

    void stop() {
        stopped = true;
    }
}
