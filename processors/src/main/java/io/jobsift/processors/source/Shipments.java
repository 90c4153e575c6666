package io.jobsift.processors.source;

import io.jobsift.processors.runtime.Stage;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipmentValidator;

/** Places and times of shipments. */
public final class Shipments {

    private static final long CLOCK_TOLERANCE_MILLIS = 60_000;

    private Shipments() {}

    public static Shipment read(Stage.Input input) {
        return ShipmentValidator.read(input.key(), input.value());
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
