package io.jobsift.processors.runtime;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/** A state store whose writes wait for the end of their {@link UnitOfWork}. Reads see them at once. */
public final class Store {
    private final KeyValueStore<String, byte[]> committed;
    private final UnitOfWork work;
    private final LongSupplier clock;

    /** An empty value is a deletion. */
    private final NavigableMap<String, Optional<byte[]>> staged = new TreeMap<>();

    Store(KeyValueStore<String, byte[]> committed, UnitOfWork work, LongSupplier clock) {
        this.clock = clock;
        this.committed = committed;
        this.work = work;
    }

    public Optional<byte[]> get(String key) {
        Optional<byte[]> value = staged.get(key);
        return value != null ? value : Optional.ofNullable(committed.get(key));
    }

    /** A null value removes the entry. */
    public void put(String key, byte @Nullable [] value) {
        Optional<byte[]> before = staged.put(key, Optional.ofNullable(value));
        work.add(
                () -> {
                    staged.remove(key);
                    committed.put(key, value);
                },
                () -> staged.compute(key, (_key, _value) -> before));
    }

    /** Visits the entries between two keys, both included, in order, until the visitor returns false. */
    public void scan(String from, String to, BiPredicate<String, byte[]> visitor) {
        NavigableMap<String, Optional<byte[]>> changes = new TreeMap<>(staged.subMap(from, true, to, true));
        try (KeyValueIterator<String, byte[]> entries = committed.range(from, to)) {
            KeyValue<String, byte[]> next = entries.hasNext() ? entries.next() : null;
            boolean more = true;
            while (more && (next != null || !changes.isEmpty())) {
                if (next != null && (changes.isEmpty() || next.key.compareTo(changes.firstKey()) < 0)) {
                    more = staged.containsKey(next.key) || visitor.test(next.key, next.value);
                    next = entries.hasNext() ? entries.next() : null;
                } else {
                    Map.Entry<String, Optional<byte[]>> change = changes.pollFirstEntry();
                    more = change.getValue().isEmpty()
                            || visitor.test(change.getKey(), change.getValue().get());
                }
            }
        }
    }

    /** Does something to memory if and when the writes so far are made. */
    void afterWrites(Runnable effect) {
        work.add(effect, () -> {});
    }

    /** Does something to memory if the work in hand fails. */
    void onFailure(Runnable undo) {
        work.add(() -> {}, undo);
    }

    long now() {
        return clock.getAsLong();
    }

    long approximateEntries() {
        return committed.approximateNumEntries();
    }
}
