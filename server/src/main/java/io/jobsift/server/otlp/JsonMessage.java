package io.jobsift.server.otlp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.jobsift.schemas.FormatException;
import io.jobsift.server.access.Refusal;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Consumer;

/** A message in OTLP's JSON. */
record JsonMessage(JsonNode node) implements OtlpMessage {
    /** About 30,000 records. Bytes alone do not bound the tree, since an empty object takes three. */
    private static final int MOST_TOKENS = 1_000_000;

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    static JsonMessage parse(byte[] body) {
        try {
            return of(MAPPER.readTree(new String(body, UTF_8)));
        } catch (StreamConstraintsException e) {
            throw new Refusal(
                    413, "A body holds at most " + MOST_TOKENS + " JSON tokens. Send smaller batches, or protobuf.");
        } catch (JsonProcessingException e) {
            throw new FormatException("The body is not JSON: " + e.getOriginalMessage(), e);
        }
    }

    @Override
    public void forEach(OtlpField field, Consumer<OtlpMessage> visitor) {
        JsonNode value = node.path(field.jsonName());
        if (value.isArray()) {
            value.forEach(item -> visitor.accept(of(item)));
        } else if (node.hasNonNull(field.jsonName())) {
            visitor.accept(of(value));
        }
    }

    @Override
    public Optional<String> scalar(OtlpField field) {
        Optional<String> text = Optional.ofNullable(node.get(field.jsonName()))
                .filter(value -> !value.isNull())
                .map(JsonNode::asText);
        try {
            return field == OtlpField.BYTES
                    ? text.map(coded -> new String(Base64.getDecoder().decode(coded), UTF_8))
                    : text;
        } catch (IllegalArgumentException e) {
            throw new FormatException("A bytesValue is not in Base64", e);
        }
    }

    private static JsonMessage of(JsonNode node) {
        if (!node.isObject()) {
            throw new FormatException("The body is not OTLP in JSON: where a message belongs, it has no object");
        }
        return new JsonMessage(node);
    }
}
