package io.jobsift.config.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A YAML value that knows its line, so that a refusal can point at it. */
public sealed interface YamlValue {
    int line();

    /**
     * The text as it was written, so that YAML's own guesses ({@code no}, {@code 010}) change nothing.
     *
     * @param isNull whether it is nothing, {@code ~} or {@code null}, without quotes
     */
    record Scalar(int line, String text, boolean isNull) implements YamlValue {}

    record Sequence(int line, List<YamlValue> items) implements YamlValue {}

    /** In the file's order. A name may come twice. */
    record Mapping(int line, List<Pair> pairs) implements YamlValue {
        /** Refuses a name that comes twice. */
        public Map<String, YamlValue> byName(String file) {
            Map<String, YamlValue> values = new LinkedHashMap<>();
            for (Pair pair : pairs) {
                if (values.put(pair.name(), pair.value()) != null) {
                    throw new YamlError(
                            file, pair.line(), "\"" + pair.name() + "\" is given twice. Remove one of the two.");
                }
            }
            return values;
        }
    }

    record Pair(int line, String name, YamlValue value) {}
}
