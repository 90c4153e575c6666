package io.jobsift.processors.source;

import io.jobsift.processors.runtime.Stage;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipmentValidator;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads shipments, and refuses those that are in the wrong place or would not fit the records made of them. */
public final class Shipments {
    private static final Pattern KEY = Pattern.compile("[0-9a-f]{24}(/.*)?", Pattern.DOTALL);
    private static final int JOB_KEY_LENGTH = 24;
    private static final long CLOCK_TOLERANCE_MILLIS = 60_000;

    private Shipments() {}

    public static Shipment read(Stage.Input input) {
        return ShipmentValidator.read(input.key(), input.value());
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
}
