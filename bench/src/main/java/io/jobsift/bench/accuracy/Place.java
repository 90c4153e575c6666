package io.jobsift.bench.accuracy;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;

/** A line of a job's output, counted from 1. A file is known by its name, whatever folder it is in. */
record Place(String file, long line) {
    Place {
        file = file.substring(file.lastIndexOf('/') + 1);
    }

    /** A label gives {@code [file, line]}, or a bare number for a line of a case's only log. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Place fromJson(JsonNode node) {
        return node.isNumber()
                ? new Place(CaseFolder.LOG, node.asLong())
                : new Place(node.required(0).asText(), node.required(1).asLong());
    }

    @JsonValue
    JsonNode toJson() {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return file.equals(CaseFolder.LOG)
                ? nodes.numberNode(line)
                : nodes.arrayNode().add(file).add(line);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
