package io.jobsift.processors.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads JSON as other shippers write it: perhaps several objects to a record, and with a log's invalid UTF-8 left in. */
public final class ForeignJson {
    private ForeignJson() {}

    /** Throws {@link FormatException} unless the record is one or more values of the type. */
    public static <T> List<T> values(byte[] record, Class<T> type) {
        List<T> values = new ArrayList<>();
        try (JsonParser parser = parser(record)) {
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                values.add(parser.readValueAs(type));
            }
            if (values.isEmpty() || parser.hasCurrentToken()) {
                throw new FormatException("Not a valid " + type.getSimpleName() + ": it must be a JSON object");
            }
        } catch (IOException e) {
            String reason = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
            throw new FormatException("Not a valid " + type.getSimpleName() + ": " + reason, e);
        }
        return values;
    }

    /** The objects of a broken record, each with the fields that come before the fault. */
    public static List<ObjectNode> remains(byte[] record) {
        List<ObjectNode> objects = new ArrayList<>();
        try (JsonParser parser = parser(record)) {
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                ObjectNode object = Json.mapper().createObjectNode();
                objects.add(object);
                for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(name, parser.readValueAsTree());
                }
            }
            return objects;
        } catch (IOException theFault) {
            return objects;
        }
    }

    private static JsonParser parser(byte[] record) throws IOException {
        return Json.mapper().createParser(new String(record, UTF_8));
    }
}
