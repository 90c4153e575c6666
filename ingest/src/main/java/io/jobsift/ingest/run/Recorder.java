package io.jobsift.ingest.run;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.LiveJob;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.SourceWriter;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** The thread that ships the copy. Whatever happens to it, the command goes on. */
final class Recorder implements Runnable {
    private static final Duration WAIT = Duration.ofSeconds(1);
    private static final long GATHER_MILLIS = 10;
    private static final long ROOM_MILLIS = 20;

    /** What goes into a full spool all the same, at the end. */
    private static final int LAST_BYTES = 256 * 1024;

    /** How long Kafka may take to answer, after the command's end, before the rest is left in the spool. */
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(5);

    private static final String DROPPED = "the spool was full";

    private final Capture capture;
    private final Callable<Recording> setUp;
    private final Consumer<String> warnings;
    private volatile Ending ending = Ending.UNKNOWN;
    private volatile List<String> missing = List.of();
    private volatile boolean spooled;

    Recorder(Capture capture, Callable<Recording> setUp, Consumer<String> warnings) {
        this.capture = capture;
        this.setUp = setUp;
        this.warnings = warnings;
    }

    void end(Ending how, List<String> notRead) {
        ending = how;
        missing = notRead;
        capture.close();
    }

    /** Whether all of the run, with its end, is in the spool. */
    boolean hasSpooled() {
        return spooled;
    }

    @Override
    public void run() {
        try {
            Recording recording = setUp.call();
            try (Shipper shipper = recording.shipper()) {
                record(shipper, shipper.start(recording.job(), recording.info(), recording.baseline()));
                String job = "job " + recording.job().job() + ", attempt "
                        + recording.job().attempt();
                shipper.notices()
                        .accept(
                                shipper.spool().tryFlush(KAFKA_PATIENCE)
                                        ? "Shipped as " + job + "."
                                        : "Kafka is away; " + job
                                                + ", waits for the next \"jobsift run\" or \"jobsift ship\".");
            }
        } catch (Exception | OutOfMemoryError | LinkageError e) {
            capture.expectNoReader();
            warnings.accept("jobsift ships nothing more of this run. " + requireNonNullElse(e.getMessage(), e));
        }
    }

    private void record(Shipper shipper, LiveJob job) throws InterruptedException {
        Map<Capture.Channel, SourceWriter> writers = new LinkedHashMap<>();
        for (Capture.Channel channel : Capture.Channel.values()) {
            writers.put(channel, job.open(channel.sourceName(), null));
        }
        while (!capture.isDrained()) {
            job.heartbeat();
            if (!shipper.spool().hasRoom() && !makeRoom(shipper.spool())) {
                continue;
            }
            List<Capture.Block> blocks = capture.take(WAIT);
            writers.forEach((channel, writer) -> write(blocks, channel, writer));
            if (blocks.stream().mapToInt(block -> block.bytes().length).sum() < Shipment.Chunk.LARGEST) {
                // Lines that trickle in share a chunk.
                Thread.sleep(GATHER_MILLIS);
            }
        }
        writers.forEach((channel, writer) -> skipTo(writer, capture.length(channel)));
        job.end(ending, missing);
        spooled = true;
    }

    /** Returns whether to write on although the spool is full. */
    private boolean makeRoom(Spool spool) throws InterruptedException {
        if (!capture.isClosed()) {
            capture.expectNoReader();
            Thread.sleep(ROOM_MILLIS);
            return false;
        }
        if (!spool.tryAwaitRoom(WAIT)) {
            capture.keepLast(LAST_BYTES);
        }
        return true;
    }

    private static void write(List<Capture.Block> blocks, Capture.Channel channel, SourceWriter writer) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (Capture.Block block : blocks) {
            if (block.channel() == channel) {
                if (joined.size() == 0) {
                    skipTo(writer, block.offset());
                }
                joined.writeBytes(block.bytes());
            }
        }
        writer.write(joined.toByteArray());
    }

    private static void skipTo(SourceWriter writer, long offset) {
        if (offset > writer.position()) {
            writer.skipTo(offset, DROPPED);
        }
    }
}
