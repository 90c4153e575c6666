package io.jobsift.ingest.tail;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Chooses whom to poll. All take turns: a hundred files are looked at in every tick, and any number within a second.
 * Whatever has just changed is looked at again in the next tick.
 */
public final class PollScheduler<T extends PollScheduler.Item> {
    public static final Duration TICK = Duration.ofMillis(100);
    private static final int FEWEST_FILES_PER_TICK = 100;
    private static final int MOST_TICKS_PER_ROUND = 8;

    /** A job's files. */
    public interface Item {
        /** Looks at all of them, and returns whether anything had changed. */
        boolean poll();

        /** Likewise for those that had changed at the last look. */
        boolean pollActive();

        int files();
    }

    /** Each item, with the files that it had at its last turn. */
    private final Map<T, Integer> weights = new HashMap<>();

    private final Deque<T> round = new ArrayDeque<>();
    private final Set<T> urgent = new LinkedHashSet<>();
    private final Set<T> active = new LinkedHashSet<>();
    private int files;
    private int credit;

    /** The item, new or not, has a turn in the next tick. */
    public void add(T item) {
        if (weights.putIfAbsent(item, 0) == null) {
            round.add(item);
        }
        urgent.add(item);
    }

    public void remove(T item) {
        files -= requireNonNullElse(weights.remove(item), 0);
        urgent.remove(item);
        active.remove(item);
    }

    public void tick() {
        Set<T> due = new LinkedHashSet<>(urgent);
        urgent.clear();
        credit = Math.min(credit, 0) + Math.max(FEWEST_FILES_PER_TICK, files / MOST_TICKS_PER_ROUND);
        for (int turns = round.size(); turns > 0 && credit > 0; turns--) {
            T item = round.removeFirst();
            Integer weight = weights.get(item);
            if (weight != null) {
                credit -= Math.max(1, weight);
                round.add(item);
                due.add(item);
            }
        }
        // Floods take the spool's room in this order, so it changes with every tick.
        List<T> busy = new ArrayList<>(active);
        Collections.rotate(busy, -1);
        active.clear();
        for (T item : busy) {
            if (due.remove(item) ? turn(item) : item.pollActive()) {
                active.add(item);
            }
        }
        for (T item : due) {
            if (turn(item)) {
                active.add(item);
            }
        }
    }

    private boolean turn(T item) {
        boolean changed = item.poll();
        int weight = Math.max(1, item.files());
        files += weight - requireNonNullElse(weights.put(item, weight), 0);
        return changed;
    }
}
