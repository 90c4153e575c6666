package io.jobsift.ingest.tail;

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
 * Whatever has just changed is looked at again in the next tick. Beyond a hundred files, most turns are a mere glance.
 */
public final class PollScheduler<T extends PollScheduler.Item> {
    public static final Duration TICK = Duration.ofMillis(100);
    private static final int FEWEST_FILES_PER_TICK = 100;
    private static final int MOST_TICKS_PER_ROUND = 8;
    private static final int TURNS_PER_POLL = 5;

    /** A job's files. */
    public interface Item {
        /** Looks at all of them, and returns whether anything had changed. */
        boolean poll();

        /** Likewise for those that had changed at the last look. */
        boolean pollActive();

        /** Whether the files have the sizes that the last poll saw. It costs less, but shows no rotation. */
        boolean looksUnchanged();

        int files();
    }

    private static final class Place<T> {
        final T item;

        /** How many the item had at its last poll. */
        int files;

        int turns;
        boolean removed;

        Place(T item, int turns) {
            this.item = item;
            this.turns = turns;
        }
    }

    private final Map<T, Place<T>> places = new HashMap<>();
    private final Deque<Place<T>> round = new ArrayDeque<>();
    private final Set<T> urgent = new LinkedHashSet<>();
    private final Set<T> active = new LinkedHashSet<>();
    private int files;
    private int credit;

    /** The item, new or not, has a turn in the next tick. */
    public void add(T item) {
        if (!places.containsKey(item)) {
            // Items that come together do not all have their polls in the same round.
            Place<T> place = new Place<>(item, places.size());
            places.put(item, place);
            round.add(place);
        }
        urgent.add(item);
    }

    public void remove(T item) {
        Place<T> place = places.remove(item);
        if (place != null) {
            files -= place.files;
            place.removed = true;
        }
        urgent.remove(item);
        active.remove(item);
    }

    public void tick() {
        Set<T> due = new LinkedHashSet<>(urgent);
        urgent.clear();
        credit = Math.min(credit, 0) + Math.max(FEWEST_FILES_PER_TICK, files / MOST_TICKS_PER_ROUND);
        for (int turns = round.size(); turns > 0 && credit > 0; turns--) {
            Place<T> place = round.removeFirst();
            if (!place.removed) {
                credit -= Math.max(1, place.files);
                round.add(place);
                if (needsPoll(place)) {
                    due.add(place.item);
                }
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

    private boolean needsPoll(Place<T> place) {
        place.turns = (place.turns + 1) % TURNS_PER_POLL;
        return place.turns == 0 || files <= FEWEST_FILES_PER_TICK || !place.item.looksUnchanged();
    }

    private boolean turn(T item) {
        boolean changed = item.poll();
        Place<T> place = places.get(item);
        if (place != null) {
            int now = Math.max(1, item.files());
            files += now - place.files;
            place.files = now;
        }
        return changed;
    }
}
