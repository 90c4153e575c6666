package io.jobsift.processors.incidents;

import java.time.Instant;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Values of one type by key: all that the deciding classes know of storage. */
interface TimedTable<T> {
    Optional<T> get(String key);

    void put(String key, T value);

    void remove(String key);

    /** Hands over values that are due. The visitor removes each or puts it back with a later time. */
    void forEachDue(Instant now, BiConsumer<String, T> visitor);

    default void removeDue(Instant now) {
        forEachDue(now, (key, _value) -> remove(key));
    }
}
