package io.jobsift.ingest.spool;

import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Takes records at once, keeps them on disk, and sends them to Kafka in the background. */
public final class Spool implements AutoCloseable {
    public static final long DEFAULT_LIMIT = 1L << 30;

    private static final long LOOK_MILLIS = 5;
    private static final long STOP_MILLIS = 200;

    private final SegmentQueue queue;
    private final SpoolSender sender;
    private final DeferredWrites deferredWrites;
    private final Thread thread;

    private Spool(SegmentQueue queue, SpoolSender sender) {
        this.queue = queue;
        this.sender = sender;
        this.deferredWrites = new DeferredWrites(queue);
        this.thread = new Thread(sender, "jobsift-sender");
        thread.setDaemon(true);
        thread.start();
    }

    /** Spools under {@code home}, up to {@code limit} bytes. If the home cannot be written, a few MiB of memory serve. */
    public static Spool open(Path home, long limit, Outlet outlet, Consumer<String> notices) {
        Path root = home.resolve("spool");
        try {
            long inherited = Files.isDirectory(root) ? SpoolFolder.sizeOfOthers(root) : 0;
            SegmentQueue queue = new SegmentQueue(SpoolFolder.create(root), limit, inherited);
            return new Spool(queue, new SpoolSender(queue, root, outlet, notices));
        } catch (IOException e) {
            notices.accept("Cannot write to " + root + ", so what Kafka does not take is lost. Pass another --home.");
            return inMemory(limit, outlet);
        }
    }

    /** For what can be made again, and need not outlive the process. */
    public static Spool inMemory(long limit, Outlet outlet) {
        SegmentQueue queue = new SegmentQueue(null, limit, 0);
        return new Spool(queue, new SpoolSender(queue, null, outlet, _notice -> {}));
    }

    public void add(Shipment shipment) {
        queue.add(new SpoolRecord(Topic.CHUNKS.topicName(), shipment.key(), Frames.encode(shipment)));
    }

    public void add(ShipperHeartbeat heartbeat) {
        queue.add(new SpoolRecord(Topic.CHUNKS.topicName(), ShipperHeartbeat.KEY, Frames.encode(heartbeat)));
    }

    public void add(HostMessage message) {
        queue.add(new SpoolRecord(Topic.HOST_MESSAGES.topicName(), message.key(), Json.bytes(message)));
    }

    public DeferredWrites deferredWrites() {
        return deferredWrites;
    }

    /** Whether more log bytes may be added. Records that open, close and end are always taken. */
    public boolean hasRoom() {
        return queue.hasRoom();
    }

    /**
     * Whether a source that is far behind may add more. The spool is sent in order, so a flood waits in its file rather
     * than before another job's crash, unless Kafka is away.
     */
    public boolean hasRoomForFlood() {
        return queue.hasRoom() && (queue.isShort() || sender.trouble() != null);
    }

    /** How much waits for Kafka, with what other commands left. */
    public long spooledBytes() {
        return queue.bytes();
    }

    /** Why nothing is being sent, in a sentence or two; empty while all is well. */
    public Optional<String> trouble() {
        return Optional.ofNullable(sender.trouble());
    }

    /** Waits until Kafka has everything. Throws once it has taken nothing for as long as {@code patience}. */
    public void flush(Duration patience) throws IOException {
        require(await(sender::isIdle, patience, () -> false), patience);
    }

    /** Waits for {@link #hasRoomForFlood}, as patiently as {@link #flush}. */
    public void awaitRoom(Duration patience) throws IOException {
        require(await(this::hasRoomForFlood, patience, () -> false), patience);
    }

    /** Like {@link #flush}, but gives up at the first trouble. Returns whether Kafka has everything. */
    public boolean tryFlush(Duration patience) {
        return await(sender::isIdle, patience, () -> sender.trouble() != null);
    }

    /** Like {@link #awaitRoom}, but gives up at the first trouble. Returns whether there is room. */
    public boolean tryAwaitRoom(Duration patience) {
        return await(queue::hasRoom, patience, () -> sender.trouble() != null);
    }

    private void require(boolean done, Duration patience) throws IOException {
        if (!done) {
            throw new IOException(trouble()
                    .orElse("Kafka took nothing for " + patience.toSeconds() + " seconds. Run \"jobsift doctor\"."));
        }
    }

    private boolean await(BooleanSupplier done, Duration patience, BooleanSupplier hopeless) {
        long delivered = sender.delivered();
        long since = System.nanoTime();
        while (!done.getAsBoolean()) {
            queue.hurry();
            if (sender.delivered() != delivered) {
                delivered = sender.delivered();
                since = System.nanoTime();
            }
            if (hopeless.getAsBoolean() || System.nanoTime() - since > patience.toNanos()) {
                return false;
            }
            try {
                Thread.sleep(LOOK_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
        return true;
    }

    /** Does not wait for Kafka: what is left stays on disk for the next shipper in this home. */
    @Override
    public void close() {
        sender.stop();
        thread.interrupt();
        try {
            thread.join(STOP_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        deferredWrites.close();
        queue.close();
    }
}
