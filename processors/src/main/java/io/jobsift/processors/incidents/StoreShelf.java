package io.jobsift.processors.incidents;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A shelf in a state store, which it shares with others. {@code NAME/KEY} holds a version byte, the time of its
 * reminder and the value as JSON. The reminder is the key {@code NAME@TIME/KEY}, so a tick reads only what is due.
 * It moves when it goes off early, not with every change of the value.
 */
final class StoreShelf<T> implements Shelf<T> {
    private static final Logger LOG = LoggerFactory.getLogger(StoreShelf.class);
    private static final byte VERSION = 1;
    private static final int HEADER = 1 + Long.BYTES;
    private static final long NO_REMINDER = Long.MAX_VALUE;
    /** The rest waits for the next tick, so that a tick fits in a transaction. */
    private static final int MOST_PER_TICK = 2_000;

    private final KeyValueStore<String, byte[]> store;
    private final String name;
    private final Class<T> type;
    private final Function<T, Instant> dueOf;

    private StoreShelf(KeyValueStore<String, byte[]> store, String name, Class<T> type, Function<T, Instant> dueOf) {
        this.store = store;
        this.name = name;
        this.type = type;
        this.dueOf = dueOf;
    }

    static Shelves in(KeyValueStore<String, byte[]> store) {
        return new Shelves() {
            @Override
            public <V> Shelf<V> named(String name, Class<V> type, Function<V, Instant> due) {
                return new StoreShelf<>(store, name, type, due);
            }
        };
    }

    /** A value that cannot be read counts as absent, since it must not stop the partition. */
    @Override
    public Optional<T> get(String key) {
        byte[] stored = store.get(valueKey(key));
        if (stored == null) {
            return Optional.empty();
        }
        try {
            if (!isReadable(stored)) {
                throw new FormatException("Another release wrote it");
            }
            return Optional.of(Json.read(Arrays.copyOfRange(stored, HEADER, stored.length), type));
        } catch (FormatException e) {
            LOG.warn("Starting afresh with a {} record in {}: {}", name, store.name(), e.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public void put(String key, T value) {
        long reminder = reminderOf(key);
        long due = Math.max(0, dueOf.apply(value).toEpochMilli());
        if (due < reminder) {
            dropReminder(key, reminder);
            reminder = due;
            store.put(reminderPrefix(reminder) + key, new byte[] {VERSION});
        }
        write(key, reminder, value);
    }

    @Override
    public void remove(String key) {
        dropReminder(key, reminderOf(key));
        store.delete(valueKey(key));
    }

    @Override
    public void forEachDue(Instant now, BiConsumer<String, T> visitor) {
        for (String reminder : remindersBefore(now)) {
            String key = reminder.substring(reminder.indexOf('/') + 1);
            store.delete(reminder);
            Optional<T> value = get(key);
            store.delete(valueKey(key));
            value.ifPresent(found -> {
                put(key, found);
                if (!dueOf.apply(found).isAfter(now)) {
                    visitor.accept(key, found);
                }
            });
        }
    }

    private List<String> remindersBefore(Instant now) {
        List<String> reminders = new ArrayList<>();
        try (KeyValueIterator<String, byte[]> due =
                store.range(reminderPrefix(0), reminderPrefix(now.toEpochMilli() + 1))) {
            while (due.hasNext() && reminders.size() < MOST_PER_TICK) {
                KeyValue<String, byte[]> entry = due.next();
                reminders.add(entry.key);
            }
        }
        return reminders;
    }

    private void write(String key, long reminder, T value) {
        byte[] json = Json.bytes(value);
        store.put(
                valueKey(key),
                ByteBuffer.allocate(HEADER + json.length)
                        .put(VERSION)
                        .putLong(reminder)
                        .put(json)
                        .array());
    }

    private long reminderOf(String key) {
        byte[] stored = store.get(valueKey(key));
        return stored != null && isReadable(stored) ? ByteBuffer.wrap(stored).getLong(1) : NO_REMINDER;
    }

    private void dropReminder(String key, long reminder) {
        if (reminder != NO_REMINDER) {
            store.delete(reminderPrefix(reminder) + key);
        }
    }

    private static boolean isReadable(byte[] stored) {
        return stored.length > HEADER && stored[0] == VERSION;
    }

    private String valueKey(String key) {
        return name + "/" + key;
    }

    private String reminderPrefix(long millis) {
        return name + "@" + HexFormat.of().toHexDigits(millis) + "/";
    }
}
