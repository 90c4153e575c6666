package io.jobsift.processors.runtime;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.smile.SmileFactory;
import com.fasterxml.jackson.dataformat.smile.SmileGenerator;
import com.fasterxml.jackson.dataformat.smile.databind.SmileMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import io.jobsift.schemas.FormatException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** The form of state and of the records between stages: a version byte, then Smile, which is binary JSON.
 * Version 1 is read too: a field that it lacks is null or zero.
 */
public final class Codec {
    /** Brokers refuse a record of about 1 MiB, and a refused record would fail its transaction for ever. */
    public static final int LARGEST = 1_000_000;

    private static final byte VERSION = 2;
    private static final ObjectMapper MAPPER = SmileMapper.builder(SmileFactory.builder()
                    .disable(SmileGenerator.Feature.ENCODE_BINARY_AS_7BIT)
                    .enable(SmileGenerator.Feature.LENIENT_UTF_ENCODING)
                    .build())
            .addModule(new JavaTimeModule())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Codec() {}

    public static byte[] encode(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
        bytes.write(VERSION);
        try {
            MAPPER.writeValue(bytes, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return fitting(bytes.toByteArray());
    }

    public static <T> T decode(byte[] bytes, Class<T> type) {
        if (bytes.length == 0 || (bytes[0] != VERSION && !isVersionOne(bytes))) {
            throw new FormatException("Not a " + type.getSimpleName() + " of version 1 or " + VERSION);
        }
        T value;
        try {
            value = MAPPER.readValue(bytes, 1, bytes.length - 1, type);
        } catch (IOException e) {
            throw new FormatException("Not a valid " + type.getSimpleName() + ": " + e.getMessage(), e);
        }
        if (value == null) {
            throw new FormatException("Not a valid " + type.getSimpleName() + ": it is null");
        }
        return value;
    }

    /** Reads a value whose fields the migration must rearrange first. */
    public static <T> T decodeChanged(byte[] bytes, Class<T> type, Consumer<ObjectNode> migration) {
        ObjectNode fields = decode(bytes, ObjectNode.class);
        migration.accept(fields);
        return MAPPER.convertValue(fields, type);
    }

    static boolean isVersionOne(byte[] bytes) {
        return bytes.length > 0 && bytes[0] == 1;
    }

    public static byte[] fitting(byte[] value) {
        return atMost(LARGEST, "record", value);
    }

    public static byte[] atMost(int limit, String what, byte[] value) {
        if (value.length > limit) {
            throw new FormatException("A " + what + " of " + value.length + " bytes is over the limit of " + limit);
        }
        return value;
    }
}
