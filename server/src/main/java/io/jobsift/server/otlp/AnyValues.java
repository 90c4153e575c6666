package io.jobsift.server.otlp;

import io.jobsift.schemas.FormatException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns OTLP's {@code AnyValue} into the text that a job printed. */
final class AnyValues {
    private static final List<OtlpField> SCALARS =
            List.of(OtlpField.STRING, OtlpField.BYTES, OtlpField.INTEGER, OtlpField.DOUBLE, OtlpField.BOOLEAN);

    /** Where shippers put the line when they send a whole record as the body. */
    private static final Set<String> LINE_KEYS = Set.of("log", "message", "MESSAGE");

    private static final int DEEPEST = 32;

    private AnyValues() {}

    /** The value in a field of the message; empty if there is none. */
    static Optional<String> text(OtlpMessage message, OtlpField field) {
        return text(message, field, 0);
    }

    private static Optional<String> text(OtlpMessage message, OtlpField field, int depth) {
        if (depth > DEEPEST) {
            throw new FormatException("A value is nested more deeply than " + DEEPEST + " levels");
        }
        Words words = new Words();
        message.forEach(field, value -> {
            SCALARS.stream()
                    .flatMap(scalar -> value.scalar(scalar).stream())
                    .findFirst()
                    .ifPresent(words::add);
            value.forEach(
                    OtlpField.ARRAY,
                    array -> text(array, OtlpField.VALUES, depth + 1).ifPresent(words::add));
            value.forEach(OtlpField.MAP, map -> pairs(map, depth + 1).ifPresent(words::add));
        });
        return words.text();
    }

    private static Optional<String> pairs(OtlpMessage map, int depth) {
        Words line = new Words();
        Words all = new Words();
        map.forEach(OtlpField.VALUES, pair -> {
            String key = pair.scalar(OtlpField.KEY).orElse("");
            String value = text(pair, OtlpField.VALUE, depth).orElse("");
            all.add(key + "=" + value);
            if (LINE_KEYS.contains(key)) {
                line.add(value);
            }
        });
        return line.text().or(all::text);
    }

    /** Joined by spaces as they come. */
    private static final class Words {
        private final StringBuilder joined = new StringBuilder();
        private boolean any;

        void add(String word) {
            joined.append(any ? " " : "").append(word);
            any = true;
        }

        Optional<String> text() {
            return any ? Optional.of(joined.toString()) : Optional.empty();
        }
    }
}
