package io.jobsift.protocol;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The binary form of records that carry log bytes: a version byte, a header's length, the JSON header, the bytes. */
public final class Frames {
    private static final byte VERSION = 1;
    private static final int PREAMBLE = 1 + Integer.BYTES;

    private Frames() {}

    public static byte[] encode(Shipment shipment) {
        return frame(shipment, shipment instanceof Shipment.Chunk chunk ? chunk.bytes() : new byte[0]);
    }

    public static byte[] encode(LogBlock block) {
        return frame(block, block.bytes());
    }

    public static byte[] encode(ShipperHeartbeat heartbeat) {
        return frame(heartbeat, new byte[0]);
    }

    /** Throws {@link FormatException} for anything but a shipper's heartbeat. */
    public static ShipperHeartbeat heartbeat(byte[] frame) {
        return header(frame, ShipperHeartbeat.class);
    }

    /** Throws {@link FormatException} for anything but a shipment. */
    public static Shipment shipment(byte[] frame) {
        Shipment header = header(frame, Shipment.class);
        if (header instanceof Shipment.Chunk chunk) {
            return new Shipment.Chunk(
                    chunk.job(), chunk.source(), chunk.offset(), chunk.readAt(), chunk.writtenAt(), payload(frame));
        }
        return header;
    }

    /** Throws {@link FormatException} for anything but a log block. */
    public static LogBlock logBlock(byte[] frame) {
        LogBlock block = header(frame, LogBlock.class);
        return new LogBlock(
                block.job(),
                block.source(),
                block.offset(),
                block.firstLine(),
                block.newlines(),
                block.time(),
                payload(frame));
    }

    private static byte[] frame(Object header, byte[] payload) {
        byte[] json = Json.bytes(header);
        return ByteBuffer.allocate(PREAMBLE + json.length + payload.length)
                .put(VERSION)
                .putInt(json.length)
                .put(json)
                .put(payload)
                .array();
    }

    private static <T> T header(byte[] frame, Class<T> type) {
        return Json.readStrictly(frame, PREAMBLE, headerLength(frame), type);
    }

    private static byte[] payload(byte[] frame) {
        return Arrays.copyOfRange(frame, PREAMBLE + headerLength(frame), frame.length);
    }

    private static int headerLength(byte[] frame) {
        if (frame.length < PREAMBLE) {
            throw new FormatException("A frame of " + frame.length + " bytes is too short to have a header");
        }
        if (frame[0] != VERSION) {
            throw new FormatException("Frame version " + frame[0] + " is unknown; this release reads " + VERSION);
        }
        int length = ByteBuffer.wrap(frame).getInt(1);
        if (length < 0 || length > frame.length - PREAMBLE) {
            throw new FormatException("The frame's header is longer than the frame");
        }
        return length;
    }
}
