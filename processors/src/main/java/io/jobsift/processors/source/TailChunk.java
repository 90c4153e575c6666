package io.jobsift.processors.source;

import io.jobsift.protocol.Shipment;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * Bytes that a source's reader has read since its snapshot.
 *
 * @param time when Kafka took them
 * @param written when they were written, by Kafka's clock
 * @param delay from the shipper's clock to Kafka's
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
record TailChunk(long offset, long time, long written, long delay, byte[] bytes) {
    /** The part of a chunk from {@code offset} on. Shippers resend after a crash, possibly cut elsewhere. */
    static TailChunk of(Shipment.Chunk chunk, long offset, long time) {
        byte[] bytes = offset == chunk.offset()
                ? chunk.bytes()
                : Arrays.copyOfRange(chunk.bytes(), (int) (offset - chunk.offset()), chunk.bytes().length);
        return new TailChunk(
                offset,
                time,
                Shipments.written(chunk, time),
                time - chunk.readAt().toEpochMilli(),
                bytes);
    }

    long end() {
        return offset + bytes.length;
    }

    long minute() {
        return TimeUnit.MILLISECONDS.toMinutes(time);
    }
}
