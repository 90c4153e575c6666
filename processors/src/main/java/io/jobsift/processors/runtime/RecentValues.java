package io.jobsift.processors.runtime;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The values that were put within the last minute or two, up to a number. Each is dropped with its generation. */
public final class RecentValues<T> {
    /** Longer than a running job goes without a heartbeat. */
    static final long GENERATION_MILLIS = 60_000;

    static final int GENERATION_SIZE = 8192;

    private final LongSupplier clock;
    private Map<String, T> young = new HashMap<>();
    private Map<String, T> old = new HashMap<>();
    private long born;

    public RecentValues(LongSupplier clock) {
        this.clock = clock;
    }

    public @Nullable T get(String key) {
        T value = young.get(key);
        return value != null ? value : old.get(key);
    }

    public void put(String key, T value) {
        long now = clock.getAsLong();
        if (now - born >= GENERATION_MILLIS || young.size() >= GENERATION_SIZE) {
            old = young;
            young = new HashMap<>();
            born = now;
        }
        old.remove(key);
        young.put(key, value);
    }

    public void remove(String key) {
        young.remove(key);
        old.remove(key);
    }
}
