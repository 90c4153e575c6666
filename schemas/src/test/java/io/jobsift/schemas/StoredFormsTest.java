package io.jobsift.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Topics outlive a release, so every later one must read all that version 1 put there. */
class StoredFormsTest {
    static Stream<Arguments> records() {
        return Stream.of(
                Arguments.of("report", Report.class),
                Arguments.of("decision", Decision.class),
                Arguments.of("event", Event.class),
                Arguments.of("incident", Incident.class),
                Arguments.of("line", JobLine.class),
                Arguments.of("host-message", HostMessage.class));
    }

    @ParameterizedTest
    @MethodSource("records")
    void aRecordKeepsEveryValue(String name, Class<?> type) throws IOException {
        byte[] stored = Samples.read(name + ".json");

        assertKeeps(new String(stored, UTF_8), Json.text(Json.read(stored, type)));
    }

    private static void assertKeeps(String stored, String written) throws IOException {
        assertKeeps("", Json.mapper().readTree(stored), Json.mapper().readTree(written));
    }

    /** Fields may be added. */
    private static void assertKeeps(String path, JsonNode stored, JsonNode written) {
        if (stored.isObject()) {
            stored.properties()
                    .forEach(field ->
                            assertKeeps(path + "/" + field.getKey(), field.getValue(), written.path(field.getKey())));
        } else if (stored.isArray()) {
            assertThat(written.size()).as(path).isEqualTo(stored.size());
            IntStream.range(0, stored.size())
                    .forEach(index -> assertKeeps(path + "/" + index, stored.get(index), written.path(index)));
        } else {
            assertThat(written.toString()).as(path).isEqualTo(stored.toString());
        }
    }
}
