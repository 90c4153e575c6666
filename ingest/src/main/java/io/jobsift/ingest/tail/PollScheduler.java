package io.jobsift.ingest.tail;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Chooses whom to poll. Whatever changed lately is polled at every tick; the quiet rest take turns within a budget, so
 * that a few files are seen at once and a thousand cost little.
 */
public final class PollScheduler<T> {
    public static final Duration TICK = Duration.ofMillis(100);

    private static final int QUIET_FILES_PER_TICK = 100;
    private static final int LIVELY_TICKS = 50;

    private final Deque<T> quiet = new ArrayDeque<>();
    private final Map<T, Integer> lively = new LinkedHashMap<>();
    private int credit;

    /** What a poll found. */
    public enum Activity {
        QUIET,
        CHANGED,
        BEHIND
    }

    public void add(T item) {
        if (lively.put(item, LIVELY_TICKS) == null) {
            quiet.remove(item);
        }
    }

    public void remove(T item) {
        quiet.remove(item);
        lively.remove(item);
    }

    /**
     * Returns whether an item has more to read at once.
     *
     * @param files how many files polling an item looks at
     */
    public boolean tick(Function<T, Activity> poll, ToIntFunction<T> files) {
        boolean behind = false;
        for (Map.Entry<T, Integer> entry : lively.entrySet()) {
            Activity activity = poll.apply(entry.getKey());
            behind |= activity == Activity.BEHIND;
            entry.setValue(activity == Activity.QUIET ? entry.getValue() - 1 : LIVELY_TICKS);
        }
        credit = Math.min(credit, 0) + QUIET_FILES_PER_TICK;
        for (int turns = quiet.size(); turns > 0 && credit > 0; turns--) {
            T item = quiet.removeFirst();
            credit -= Math.max(1, files.applyAsInt(item));
            if (poll.apply(item) == Activity.QUIET) {
                quiet.addLast(item);
            } else {
                lively.put(item, LIVELY_TICKS);
            }
        }
        lively.entrySet().removeIf(entry -> entry.getValue() == 0 && quiet.add(entry.getKey()));
        return behind;
    }
}
