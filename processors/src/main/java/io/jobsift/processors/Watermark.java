package io.jobsift.processors;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The time up to which everything that was shipped has reached this partition of stage two. */
final class Watermark {
    /** Ticks further apart show that Kafka or the processors were away, and that shippers may not have been heard. */
    private static final long OUTAGE_MILLIS = 45_000;

    private static final String KEY = "ticks";

    private final Table<Marks> stored;
    private final Map<Integer, Long> ticks = new TreeMap<>();
    private long steadySince;
    private long now;

    Watermark(Task task) {
        stored = task.table("watermark", Marks.class);
        stored.get(KEY).ifPresent(marks -> {
            ticks.putAll(marks.ticks());
            steadySince = marks.steadySince();
            now = Collections.min(ticks.values());
        });
    }

    void advance(Digest.Tick tick) {
        long before = ticks.getOrDefault(tick.partition(), 0L);
        if (tick.time() - before > OUTAGE_MILLIS) {
            steadySince = Math.max(steadySince, tick.time());
        }
        ticks.put(tick.partition(), Math.max(before, tick.time()));
        now = Collections.min(ticks.values());
        stored.put(KEY, new Marks(ticks, steadySince));
    }

    long now() {
        return now;
    }

    /** When a silence that began at {@code since} will have lasted that long. An outage starts it afresh. */
    long after(long since, Duration silence) {
        return Math.max(since, steadySince) + silence.toMillis();
    }

    record Marks(Map<Integer, Long> ticks, long steadySince) {}
}
