package io.jobsift.config.settings;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * One setting: its name in the file, such as {@code kafka.bootstrap}, and how its text becomes a value.
 *
 * @param parser throws {@link IllegalArgumentException} with words that follow "it must be"
 */
public record Key<T>(String name, Shape shape, Function<List<String>, T> parser) {
    /** What the file may hold under a key. The environment separates a list's items with commas. */
    public enum Shape {
        ONE,
        LIST,
        /** A mapping with free names, passed on as {@code name=value} items. */
        TABLE,
        /** A list of mappings, passed on as one JSON text. The environment gives that JSON. */
        RECORDS
    }

    static <T> Key<T> of(String name, Function<String, T> parser) {
        return new Key<>(name, Shape.ONE, items -> parser.apply(items.get(0)));
    }

    static <T> Key<List<T>> listOf(String name, Function<String, T> parser) {
        return new Key<>(name, Shape.LIST, items -> items.stream().map(parser).toList());
    }

    static Key<Map<String, String>> table(String name) {
        return new Key<>(name, Shape.TABLE, SettingParsers::table);
    }

    static Key<String> records(String name) {
        return new Key<>(name, Shape.RECORDS, items -> items.get(0));
    }

    /** The environment variable that overrides the file. */
    public String variable() {
        return "JOBSIFT_" + name.replace('.', '_').toUpperCase(Locale.ROOT);
    }
}
