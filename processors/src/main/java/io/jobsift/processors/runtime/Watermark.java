package io.jobsift.processors.runtime;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The time up to which everything that was shipped has reached this partition. */
public final class Watermark {
    /** Ticks further apart show that Kafka or the processors were away, and that shippers may not have been heard. */
    private static final long OUTAGE_MILLIS = 45_000;

    private static final String KEY = "ticks";

    private final Table<Marks> stored;
    private final Map<Integer, Long> ticks = new TreeMap<>();
    private long steadySince;
    private long now;

    public Watermark(Task task) {
        stored = task.table("watermark", Marks.class);
        stored.get(KEY).ifPresent(marks -> {
            ticks.putAll(marks.ticks());
            steadySince = marks.steadySince();
            now = Collections.min(ticks.values());
        });
    }

    public void advance(int partition, long time) {
        long before = ticks.getOrDefault(partition, 0L);
        if (time - before > OUTAGE_MILLIS) {
            steadySince = Math.max(steadySince, time);
        }
        ticks.put(partition, Math.max(before, time));
        now = Collections.min(ticks.values());
        stored.put(KEY, new Marks(ticks, steadySince));
    }

    public long now() {
        return now;
    }

    /** When a silence that began at {@code since} will have lasted that long. An outage starts it afresh. */
    public long after(long since, Duration silence) {
        return Math.max(since, steadySince) + silence.toMillis();
    }

    record Marks(Map<Integer, Long> ticks, long steadySince) {}
}
