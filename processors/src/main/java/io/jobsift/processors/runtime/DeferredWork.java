package io.jobsift.processors.runtime;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.jspecify.annotations.Nullable;

/**
 * Work that is put off for a moment to be done in bulk. It runs on the wall clock and so never decides anything.
 * Every punctuation costs a commit, so there is none while nothing waits.
 */
public final class DeferredWork {
    private static final Duration RESOLUTION = Duration.ofMillis(100);

    /** Keeps a transaction short; those that are longest overdue go first. */
    private static final int MOST_AT_ONCE = 250;

    private final Task task;
    private final Table<Boolean> stored;
    private final Consumer<String> work;
    private final Map<String, Item> waiting = new HashMap<>();
    private final NavigableSet<Item> queue =
            new TreeSet<>(Comparator.comparingLong(Item::due).thenComparing(Item::key));
    private @Nullable Cancellable punctuation;

    /** What an earlier owner of the store left undone is due at once. */
    public DeferredWork(Task task, Consumer<String> work) {
        this.task = task;
        this.stored = task.table("agenda", Boolean.class);
        this.work = work;
        stored.keys("").forEach(key -> enqueue(new Item(0, key)));
    }

    /** An earlier time for the same key stands. */
    public void within(String key, long millis) {
        Item item = new Item(task.now() + millis, key);
        task.afterWrites(() -> {
            if (!waiting.containsKey(key)) {
                stored.put(key, true);
            }
            enqueue(item);
        });
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(waiting.keySet());
    }

    private void enqueue(Item item) {
        Item before = waiting.get(item.key());
        if (before != null && queue.contains(before) && before.due() <= item.due()) {
            return;
        }
        if (before != null) {
            queue.remove(before);
        }
        waiting.put(item.key(), item);
        queue.add(item);
        if (punctuation == null) {
            punctuation = task.context().schedule(RESOLUTION, PunctuationType.WALL_CLOCK_TIME, this::run);
        }
    }

    /** A key whose work puts it off again stays stored, which spares a busy key all writes. */
    private void run(long now) {
        List<Item> due = queue.stream()
                .takeWhile(item -> item.due() <= now)
                .limit(MOST_AT_ONCE)
                .toList();
        for (Item item : due) {
            queue.remove(item);
            task.attempt(() -> work.accept(item.key()));
            if (!queue.contains(waiting.get(item.key()))) {
                waiting.remove(item.key());
                stored.remove(item.key());
            }
        }
        if (queue.isEmpty() && punctuation != null) {
            punctuation.cancel();
            punctuation = null;
        }
    }

    private record Item(long due, String key) {}
}
