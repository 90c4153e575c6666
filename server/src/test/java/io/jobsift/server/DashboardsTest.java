package io.jobsift.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;

/** No Dashboards runs here, so this holds the saved objects against each other and against the index mappings. */
class DashboardsTest {
    private static final Path SAVED = Path.of("../deploy/dashboards/jobsift.ndjson");

    @Test
    void everyReferenceLeadsToASavedObject() throws IOException {
        List<JsonNode> objects = objects();
        List<String> names = objects.stream().map(DashboardsTest::name).toList();

        assertThat(objects.stream()
                        .flatMap(object -> elements(object.get("references")))
                        .map(DashboardsTest::name))
                .isNotEmpty()
                .isSubsetOf(names);
    }

    @Test
    void everyFieldIsMapped() throws IOException {
        for (JsonNode object : objects()) {
            if (object.get("type").asText().equals("dashboard")) {
                continue;
            }
            String index = object.at("/references/0/id").asText(object.get("id").asText());
            try (InputStream template = Json.class.getResourceAsStream("indices/" + index + ".json")) {
                JsonNode mappings = Json.mapper().readTree(template).at("/template/mappings");
                assertThat(fields(object.get("attributes")))
                        .as(name(object))
                        .isNotEmpty()
                        .allMatch(field -> mappings.at("/properties/" + field.replace(".", "/properties/"))
                                .has("type"));
            }
        }
    }

    private static List<String> fields(JsonNode attributes) throws IOException {
        List<String> fields = new ArrayList<>(attributes.findValuesAsText("timeFieldName"));
        elements(attributes.path("columns")).map(JsonNode::asText).forEach(fields::add);
        fields.addAll(
                Json.mapper().readTree(attributes.path("visState").asText("{}")).findValuesAsText("field"));
        return fields;
    }

    private static List<JsonNode> objects() throws IOException {
        return Files.readAllLines(SAVED).stream()
                .map(line -> Json.read(line.getBytes(UTF_8), JsonNode.class))
                .toList();
    }

    private static Stream<JsonNode> elements(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    private static String name(JsonNode object) {
        return object.get("type").asText() + "/" + object.get("id").asText();
    }
}
