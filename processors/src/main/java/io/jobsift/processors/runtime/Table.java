package io.jobsift.processors.runtime;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values of one type in a stage's store. Tables share that store, as each store costs a RocksDB per partition. */
public final class Table<T> {
    /** It sorts after the next character of any key. */
    private static final String LAST = Character.toString(Character.MAX_CODE_POINT);

    private final Store store;
    private final String prefix;
    private final Function<byte[], T> decoder;
    private final @Nullable RecentValues<T> recent;

    public Table(Store store, String name, Class<T> type) {
        this(store, name, type, bytes -> Codec.decode(bytes, type));
    }

    /** For a type that version 1 stored in another shape. */
    public Table(Store store, String name, Class<T> type, Function<byte[], T> fromVersionOne) {
        this.store = store;
        this.prefix = name + "/";
        this.decoder = bytes -> Codec.isVersionOne(bytes) ? fromVersionOne.apply(bytes) : Codec.decode(bytes, type);
        this.recent = null;
    }

    private Table(Table<T> plain) {
        store = plain.store;
        prefix = plain.prefix;
        decoder = plain.decoder;
        recent = new RecentValues<>(store::now);
    }

    /**
     * The same table with its recent values in memory, for small ones that most records read. It must be the only way
     * to its entries, and whoever changes a value that it gave must put it back.
     */
    public Table<T> cached() {
        return new Table<>(this);
    }

    public Optional<T> get(String key) {
        T known = recent == null ? null : recent.get(key);
        Optional<T> value =
                known != null ? Optional.of(known) : store.get(prefix + key).map(decoder);
        value.ifPresent(found -> remember(key, found));
        return value;
    }

    public void put(String key, T value) {
        store.put(prefix + key, Codec.encode(value));
        remember(key, value);
    }

    public void remove(String key) {
        store.put(prefix + key, null);
        if (recent != null) {
            recent.remove(key);
        }
    }

    /** Work that fails may have changed the value half way. */
    private void remember(String key, T value) {
        RecentValues<T> memory = recent;
        if (memory != null) {
            memory.put(key, value);
            store.onFailure(() -> memory.remove(key));
        }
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
        return keys(start, start + LAST, Integer.MAX_VALUE);
    }

    /** The first keys between two, both included. No value is decoded. */
    public List<String> keys(String from, String to, int most) {
        List<String> keys = new ArrayList<>();
        store.scan(
                prefix + from,
                prefix + to,
                (key, _bytes) -> keys.add(key.substring(prefix.length())) && keys.size() < most);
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
