package io.jobsift.processors.runtime;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/**
 * Work that is put off for a moment to be done in bulk. It runs on the wall clock and so never decides anything.
 * Every punctuation costs a commit, so an empty agenda has none.
 */
public final class DeferredWork {
    private static final Duration RESOLUTION = Duration.ofMillis(200);
    /** Keeps a transaction short; those that have waited longest go first. */
    private static final int MOST_AT_ONCE = 500;

    private final ProcessingContext context;
    private final Table<Boolean> stored;
    private final Consumer<String> work;
    private final Map<String, Long> due = new LinkedHashMap<>();
    private @Nullable Cancellable punctuation;

    /** What an earlier owner of the store left undone is due at once. */
    public DeferredWork(ProcessingContext context, KeyValueStore<String, byte[]> store, Consumer<String> work) {
        this.context = context;
        this.stored = new Table<>(store, "agenda", Boolean.class);
        this.work = work;
        stored.keys("").forEach(key -> remember(key, 0));
    }

    public void within(String key, long millis) {
        if (!due.containsKey(key)) {
            stored.put(key, true);
        }
        remember(key, context.currentSystemTimeMs() + millis);
    }

    public void cancel(String key) {
        if (due.remove(key) != null) {
            stored.remove(key);
        }
    }

    private void remember(String key, long time) {
        due.merge(key, time, Math::min);
        if (punctuation == null) {
            punctuation = context.schedule(RESOLUTION, PunctuationType.WALL_CLOCK_TIME, this::run);
        }
    }

    private void run(long now) {
        List<String> keys = due.entrySet().stream()
                .filter(entry -> entry.getValue() <= now)
                .limit(MOST_AT_ONCE)
                .map(Map.Entry::getKey)
                .toList();
        for (String key : keys) {
            cancel(key);
            work.accept(key);
        }
        if (due.isEmpty() && punctuation != null) {
            punctuation.cancel();
            punctuation = null;
        }
    }
}
