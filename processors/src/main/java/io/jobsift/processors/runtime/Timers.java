package io.jobsift.processors.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * At most one stored timer per key, on Kafka's clock. A timer only ever moves forward in the queue, so a busy key
 * costs no writes: its owner looks at what is really due when it fires, and sets the next one.
 */
public final class Timers {
    /** Keeps a transaction short when many fall due together; the rest fire on the next calls. */
    private static final int MOST_AT_ONCE = 2000;

    private final Store store;
    private final String queue;
    private final Table<Long> times;
    /** No timer is earlier. Starting here skips the tombstones of those that have fired. */
    private long earliest;

    public Timers(Store store, String name) {
        this.store = store;
        this.queue = name + "-queue/";
        this.times = new Table<>(store, name, Long.class).cached();
    }

    public void noLaterThan(String key, long time) {
        Optional<Long> set = times.get(key);
        if (set.isPresent() && set.get() <= time) {
            return;
        }
        set.ifPresent(later -> store.put(place(later) + key, null));
        store.put(place(time) + key, new byte[0]);
        times.put(key, time);
        store.afterWrites(() -> earliest = Math.min(earliest, time));
    }

    /** Removes the timers that are due and returns their keys. */
    public List<String> due(long now) {
        if (now < earliest) {
            return List.of();
        }
        List<String> places = new ArrayList<>();
        store.scan(
                place(earliest),
                place(now + 1),
                (place, _nothing) -> places.add(place) && places.size() < MOST_AT_ONCE);
        if (places.size() < MOST_AT_ONCE) {
            store.afterWrites(() -> earliest = now + 1);
        }
        List<String> keys = new ArrayList<>();
        for (String place : places) {
            String key = place.substring(place(0).length());
            store.put(place, null);
            times.remove(key);
            keys.add(key);
        }
        return keys;
    }

    private String place(long time) {
        return queue + Table.sortable(time) + "/";
    }
}
