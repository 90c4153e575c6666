package io.jobsift.processors.source;

import io.jobsift.analysis.Engine;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Source;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The saved readers of a partition's sources. The busiest also stay in memory, where they keep their caches. */
final class ReaderCache {
    private static final int MOST_IN_MEMORY = 16;

    private final Engine engine;
    private final Table<byte[]> saved;
    private final Map<String, CountingReader> inMemory = new LinkedHashMap<>();
    private final Set<String> recentlyUsed = new HashSet<>();

    ReaderCache(Task task, String name) {
        engine = task.engine();
        saved = task.table(name, byte[].class);
    }

    /** The reader leaves the memory until it is put back, so one that failed half way is never used again. */
    CountingReader take(String key, Source source) {
        CountingReader open = inMemory.remove(key);
        if (open != null) {
            return open;
        }
        return new CountingReader(
                saved.get(key).map(engine::resume).orElseGet(() -> engine.reader(source.label(), source.host())));
    }

    void put(String key, CountingReader open) {
        saved.put(key, open.reader().save());
        inMemory.remove(key);
        inMemory.put(key, open);
        recentlyUsed.add(key);
        if (inMemory.size() > MOST_IN_MEMORY) {
            String eldest = inMemory.keySet().iterator().next();
            inMemory.remove(eldest);
            recentlyUsed.remove(eldest);
        }
    }

    void remove(String key) {
        inMemory.remove(key);
        saved.remove(key);
    }

    /** Frees the readers that were not used since the last call. */
    void dropIdle() {
        inMemory.keySet().retainAll(recentlyUsed);
        recentlyUsed.clear();
    }
}
