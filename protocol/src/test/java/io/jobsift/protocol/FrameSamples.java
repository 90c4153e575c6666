package io.jobsift.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Frames as version 1 wrote them. They are never changed: a later version gets a folder of its own. */
final class FrameSamples {
    static final List<String> SHIPMENTS =
            List.of("started", "announced", "ended", "chunk", "gap", "heartbeat", "closed");
    static final String LOG_BLOCK = "log-block";
    static final int PREAMBLE = 1 + Integer.BYTES;

    private FrameSamples() {}

    static byte[] frame(String name) {
        String file = name + ".frame";
        try (InputStream in = requireNonNull(FrameSamples.class.getResourceAsStream("/formats/v1/" + file), file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String header(byte[] frame) {
        return new String(frame, PREAMBLE, ByteBuffer.wrap(frame).getInt(1), UTF_8);
    }

    static byte[] payload(byte[] frame) {
        return Arrays.copyOfRange(frame, PREAMBLE + ByteBuffer.wrap(frame).getInt(1), frame.length);
    }

    static byte[] withHeader(byte[] frame, String header) {
        byte[] json = header.getBytes(UTF_8);
        byte[] payload = payload(frame);
        return ByteBuffer.allocate(PREAMBLE + json.length + payload.length)
                .put(frame[0])
                .putInt(json.length)
                .put(json)
                .put(payload)
                .array();
    }

    /** Reads a frame as the sample of that name is read, and writes it again. */
    static byte[] reencode(String name, byte[] frame) {
        return name.equals(LOG_BLOCK) ? Frames.encode(Frames.logBlock(frame)) : Frames.encode(Frames.shipment(frame));
    }

    static List<String> frames() {
        return Stream.concat(SHIPMENTS.stream(), Stream.of(LOG_BLOCK)).toList();
    }
}
