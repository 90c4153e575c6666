package io.jobsift.server.otlp;

import io.jobsift.schemas.FormatException;
import java.util.Optional;
import java.util.function.Consumer;

/** A message in either of OTLP's encodings. Its methods throw {@link FormatException} where it is damaged. */
sealed interface OtlpMessage permits ProtobufMessage, JsonMessage {
    /** Visits a field that holds a message, or many. */
    void forEach(OtlpField field, Consumer<OtlpMessage> visitor);

    /** A field that holds text, bytes, a number or a truth value. Invalid UTF-8 is replaced. */
    Optional<String> scalar(OtlpField field);
}
