package io.jobsift.processors.source;

import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Frames;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Shipment;
import io.jobsift.schemas.Source;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads shipments, and refuses those that are in the wrong place or would not fit the records made of them. */
public final class Shipments {
    private static final int LARGEST_FRAME = 768 * 1024;
    private static final int LONGEST_SOURCE_NAME = 4096;
    private static final Pattern KEY = Pattern.compile("[0-9a-f]{24}(/.*)?", Pattern.DOTALL);
    private static final int JOB_KEY_LENGTH = 24;
    private static final long CLOCK_TOLERANCE_MILLIS = 60_000;

    private Shipments() {}

    public static Shipment read(Stage.Input input) {
        Shipment shipment = Frames.shipment(Codec.atMost(LARGEST_FRAME, "shipment", input.value()));
        if (!shipment.key().equals(input.key())) {
            throw new FormatException("The record's key is not its shipment's, which is " + shipment.key());
        }
        Text.refuseLonger(JobId.LONGEST_NAME, "owner", shipment.job().owner());
        if (shipment instanceof Shipment.OfSource ofSource) {
            check(ofSource.source());
        }
        if (shipment instanceof Shipment.Announced announced) {
            Text.refuseLonger(LONGEST_SOURCE_NAME, "shipper's name", announced.shipper());
            announced.sources().forEach(opening -> check(opening.source()));
        }
        if (shipment instanceof Shipment.Ended ended) {
            Text.refuseLonger(
                    JobId.LONGEST_NAME, "scheduler state", ended.ending().schedulerState());
            ended.shippers().forEach(name -> Text.refuseLonger(LONGEST_SOURCE_NAME, "shipper's name", name));
        }
        if (shipment instanceof Shipment.Chunk chunk) {
            Codec.atMost(Shipment.Chunk.LARGEST, "chunk", chunk.bytes());
        }
        if (end(shipment) < 0) {
            throw new FormatException("The shipment ends beyond the largest offset");
        }
        return shipment;
    }

    /** The job that a record's key names, if it has the form of a shipment's key. */
    public static Optional<String> jobOf(String key) {
        return KEY.matcher(key).matches() ? Optional.of(key.substring(0, JOB_KEY_LENGTH)) : Optional.empty();
    }

    /** Where a chunk or a gap starts; 0 for other shipments. */
    static long start(Shipment shipment) {
        if (shipment instanceof Shipment.Chunk chunk) {
            return chunk.offset();
        }
        return shipment instanceof Shipment.Gap gap ? gap.offset() : 0;
    }

    /** Where a chunk or a gap ends; 0 for other shipments. */
    public static long end(Shipment shipment) {
        if (shipment instanceof Shipment.Chunk chunk) {
            return chunk.end();
        }
        return shipment instanceof Shipment.Gap gap ? gap.offset() + gap.length() : 0;
    }

    /**
     * When the bytes were written, by Kafka's clock: only their age is taken from the shipper. If its clock is plainly
     * ahead and the file's time is not, the file system has a clock of its own, and the age counts up to Kafka's time.
     */
    public static long written(Shipment.Chunk chunk, long recordTime) {
        long read = chunk.readAt().toEpochMilli();
        long written = chunk.writtenAt().toEpochMilli();
        long plausible = recordTime + CLOCK_TOLERANCE_MILLIS;
        long age = Math.max(0, (read > plausible && written <= plausible ? recordTime : read) - written);
        return Math.max(1, recordTime - age);
    }

    private static void check(Source source) {
        Text.refuseLonger(LONGEST_SOURCE_NAME, "source's id", source.id());
        Text.refuseLonger(LONGEST_SOURCE_NAME, "source's name", source.name());
        Text.refuseLonger(JobId.LONGEST_NAME, "source's host", source.host());
    }
}
