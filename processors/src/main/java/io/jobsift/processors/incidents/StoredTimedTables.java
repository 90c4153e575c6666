package io.jobsift.processors.incidents;

import io.jobsift.processors.runtime.Store;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Timed tables as a table and its timers in a stage's store. */
final class StoredTimedTables implements TimedTables {
    private static final Logger LOG = LoggerFactory.getLogger(StoredTimedTables.class);

    /** Version 1 stored a version byte, the time of the value's timer, and the value as JSON. */
    private static final int VERSION_ONE_HEADER = 1 + Long.BYTES;

    private static final int MOST_MIGRATED_AT_ONCE = 2000;

    private final Store store;

    StoredTimedTables(Store store) {
        this.store = store;
    }

    @Override
    public <T> TimedTable<T> named(String name, Class<T> type, Function<T, Instant> due) {
        return new Stored<>(name, type, due);
    }

    private final class Stored<T> implements TimedTable<T> {
        private final String name;
        private final Table<T> values;
        private final Timers timers;
        private final Function<T, Instant> due;
        private boolean migrated;

        Stored(String name, Class<T> type, Function<T, Instant> due) {
            this.name = name;
            this.due = due;
            values = new Table<>(
                    store,
                    name,
                    type,
                    bytes -> Json.read(
                            Arrays.copyOfRange(bytes, Math.min(VERSION_ONE_HEADER, bytes.length), bytes.length), type));
            timers = new Timers(store, name + "-timer");
        }

        /** A value that cannot be read counts as absent, or its subject would never have an incident again. */
        @Override
        public Optional<T> get(String key) {
            try {
                return values.get(key);
            } catch (FormatException e) {
                LOG.warn("Starting afresh with a {} record of the incidents: {}", name, e.getMessage());
                return Optional.empty();
            }
        }

        @Override
        public void put(String key, T value) {
            values.put(key, value);
            remind(key, value);
        }

        @Override
        public void remove(String key) {
            values.remove(key);
        }

        @Override
        public void forEachDue(Instant now, BiConsumer<String, T> visitor) {
            migrateTimers();
            for (String key : timers.due(now.toEpochMilli())) {
                T value = get(key).orElse(null);
                if (value == null) {
                    remove(key);
                } else if (due.apply(value).isAfter(now)) {
                    remind(key, value);
                } else {
                    visitor.accept(key, value);
                }
            }
        }

        private void remind(String key, T value) {
            timers.noLaterThan(key, Math.max(0, due.apply(value).toEpochMilli()));
        }

        /** Version 1's timers are the keys {@code NAME@TIME/KEY}, with the time in hex digits. */
        private void migrateTimers() {
            if (migrated) {
                return;
            }
            List<String> old = new ArrayList<>();
            store.scan(name + "@", name + "@g", (key, _value) -> old.add(key) && old.size() < MOST_MIGRATED_AT_ONCE);
            for (String timer : old) {
                store.put(timer, null);
                timers.noLaterThan(timer.substring(timer.indexOf('/') + 1), 0);
            }
            migrated = old.isEmpty();
        }
    }
}
