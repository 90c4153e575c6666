package io.jobsift.schemas;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each published schema to its record, by way of values made from the record's own components. */
class JsonSchemasTest {
    static Stream<Arguments> records() {
        return Stream.of(
                Arguments.of("report", Report.class),
                Arguments.of("event", Event.class),
                Arguments.of("incident", Incident.class),
                Arguments.of("line", JobLine.class),
                Arguments.of("host-message", HostMessage.class));
    }

    @ParameterizedTest
    @MethodSource("records")
    void namesEveryFieldAndEveryConstant(String name, Class<?> type) throws Exception {
        JsonNode closed = closed(schema(name));
        for (int constant = 0; constant < CauseKind.values().length; constant++) {
            assertThat(errors(closed, Json.text(sample(type, constant, false)))).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("records")
    void allowsNullWhereverTheRecordDoes(String name, Class<?> type) throws Exception {
        assertThat(errors(schema(name), Json.text(sample(type, 0, true)))).isEmpty();
    }

    @Test
    void refusesALineWithoutAJobOrWithNothingToSay() throws IOException {
        assertThat(errors(schema("line"), "{\"job\": 7, \"text\": \"one\"}")).isEmpty();
        assertThat(errors(schema("line"), "{\"text\": \"one\"}")).isNotEmpty();
        assertThat(errors(schema("line"), "{\"job\": \"7\"}")).isNotEmpty();
    }

    private static List<?> errors(JsonNode schema, String json) throws IOException {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema)
                .validate(Json.mapper().readTree(json));
    }

    private static JsonNode schema(String name) throws IOException {
        try (InputStream in = JsonSchemasTest.class.getResourceAsStream("/json-schemas/" + name + ".schema.json")) {
            return Json.mapper().readTree(in);
        }
    }

    /** The published schemas allow further fields, which would hide one that they forget. */
    private static JsonNode closed(JsonNode schema) {
        schema.forEach(JsonSchemasTest::closed);
        return schema.has("properties") ? ((ObjectNode) schema).put("additionalProperties", false) : schema;
    }

    private static Object sample(Type type, int constant, boolean nulls) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType list) {
            return List.of(sample(list.getActualTypeArguments()[0], constant, nulls));
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return plain.getEnumConstants()[constant % plain.getEnumConstants().length];
        }
        if (plain == SchedulerState.class || plain == ArrayTasks.class) {
            return Json.mapper().convertValue("1", plain);
        }
        if (!plain.isRecord()) {
            return Json.mapper().convertValue(plain == Instant.class ? Instant.EPOCH : 1, plain);
        }
        List<Object> values = new ArrayList<>();
        for (RecordComponent part : plain.getRecordComponents()) {
            // A line needs its text, having neither start nor end.
            boolean absent = nulls
                    && part.getAnnotatedType().isAnnotationPresent(Nullable.class)
                    && !part.getName().equals("text");
            values.add(absent ? null : sample(part.getGenericType(), constant, nulls));
        }
        Class<?>[] types = Arrays.stream(plain.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        return plain.getConstructor(types).newInstance(values.toArray());
    }
}
