package io.jobsift.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The one JSON dialect: snake_case names, ISO 8601 times, and unknown fields ignored so that formats can grow. */
public final class Json {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    /** Shared by all; copy it before changing a setting. */
    public static ObjectMapper mapper() {
        return MAPPER;
    }

    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Object value) {
        return new String(bytes(value), UTF_8);
    }

    /** Throws {@link FormatException} if the bytes are not a value of the type. */
    public static <T> T read(byte[] bytes, Class<T> type) {
        return read(MAPPER.readerFor(type), bytes, 0, bytes.length, type);
    }

    /** Reads what only jobsift writes: a number is never made up or rounded, and nothing may follow the value. */
    public static <T> T readStrictly(byte[] bytes, int offset, int length, Class<T> type) {
        ObjectReader strict = MAPPER.readerFor(type)
                .with(
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT);
        return read(strict, bytes, offset, length, type);
    }

    private static <T> T read(ObjectReader reader, byte[] bytes, int offset, int length, Class<T> type) {
        T value;
        try {
            value = type.cast(reader.readValue(bytes, offset, length));
        } catch (IOException e) {
            String reason = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
            throw new FormatException("Not a valid " + type.getSimpleName() + ": " + reason, e);
        }
        if (value == null) {
            throw new FormatException("Not a valid " + type.getSimpleName() + ": it is null");
        }
        return value;
    }
}
