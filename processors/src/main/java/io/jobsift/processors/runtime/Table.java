package io.jobsift.processors.runtime;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Values of one type in a stage's store. Tables share that store, as each store costs a RocksDB per partition. */
public final class Table<T> {
    /** It sorts after the next character of any key. */
    private static final String LAST = Character.toString(Character.MAX_CODE_POINT);

    private final Store store;
    private final String prefix;
    private final Function<byte[], T> decoder;

    public Table(Store store, String name, Class<T> type) {
        this(store, name, type, bytes -> Codec.decode(bytes, type));
    }

    /** For a type that version 1 stored in another shape. */
    public Table(Store store, String name, Class<T> type, Function<byte[], T> fromVersionOne) {
        this.store = store;
        this.prefix = name + "/";
        this.decoder = bytes -> Codec.isVersionOne(bytes) ? fromVersionOne.apply(bytes) : Codec.decode(bytes, type);
    }

    public Optional<T> get(String key) {
        return store.get(prefix + key).map(decoder);
    }

    public void put(String key, T value) {
        store.put(prefix + key, Codec.encode(value));
    }

    public void remove(String key) {
        store.put(prefix + key, null);
    }

    /** Visits the entries whose keys begin with {@code start} in key order, until the visitor returns false. */
    public void scan(String start, BiPredicate<String, T> visitor) {
        scan(start, start + LAST, visitor);
    }

    /** The same for the entries between two keys, both included. */
    public void scan(String from, String to, BiPredicate<String, T> visitor) {
        store.scan(
                prefix + from,
                prefix + to,
                (key, bytes) -> visitor.test(key.substring(prefix.length()), decoder.apply(bytes)));
    }

    public List<T> values(String start) {
        List<T> values = new ArrayList<>();
        scan(start, (_key, value) -> values.add(value));
        return values;
    }

    /** The keys that begin with {@code start}, in order. */
    public List<String> keys(String start) {
        List<String> keys = new ArrayList<>();
        store.scan(prefix + start, prefix + start + LAST, (key, _bytes) -> keys.add(key.substring(prefix.length())));
        return keys;
    }

    public void removeAll(String start) {
        keys(start).forEach(this::remove);
    }

    /** Part of a key that sorts as the number does. */
    public static String sortable(long number) {
        return HexFormat.of().toHexDigits(number);
    }
}
