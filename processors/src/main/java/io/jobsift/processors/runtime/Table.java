package io.jobsift.processors.runtime;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;

/** Values of one type in a stage's store. Tables share that store, as each store costs a RocksDB per partition. */
public final class Table<T> {
    private static final StringSerializer KEYS = new StringSerializer();

    private final KeyValueStore<String, byte[]> store;
    private final String prefix;
    private final Class<T> type;

    Table(KeyValueStore<String, byte[]> store, String name, Class<T> type) {
        this.store = store;
        this.prefix = name + "/";
        this.type = type;
    }

    public Optional<T> get(String key) {
        return Optional.ofNullable(store.get(prefix + key)).map(bytes -> Codec.decode(bytes, type));
    }

    public void put(String key, T value) {
        store.put(prefix + key, Codec.encode(value));
    }

    public void remove(String key) {
        store.put(prefix + key, null);
    }

    /** Visits the entries whose keys begin with {@code start} in key order, until the visitor returns false. */
    public void scan(String start, Visitor<T> visitor) {
        try (KeyValueIterator<String, byte[]> entries = store.prefixScan(prefix + start, KEYS)) {
            boolean more = true;
            while (more && entries.hasNext()) {
                KeyValue<String, byte[]> entry = entries.next();
                more = visitor.visit(entry.key.substring(prefix.length()), Codec.decode(entry.value, type));
            }
        }
    }

    public List<T> values(String start) {
        List<T> values = new ArrayList<>();
        scan(start, (key, value) -> values.add(value));
        return values;
    }

    /** The keys that begin with {@code start}, in order. */
    public List<String> keys(String start) {
        List<String> keys = new ArrayList<>();
        try (KeyValueIterator<String, byte[]> entries = store.prefixScan(prefix + start, KEYS)) {
            entries.forEachRemaining(entry -> keys.add(entry.key.substring(prefix.length())));
        }
        return keys;
    }

    public void removeAll(String start) {
        keys(start).forEach(this::remove);
    }

    /** Part of a key that sorts as the number does. */
    public static String sortable(long number) {
        return HexFormat.of().toHexDigits(number);
    }

    public interface Visitor<T> {
        boolean visit(String key, T value);
    }
}
