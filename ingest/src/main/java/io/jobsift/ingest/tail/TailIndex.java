package io.jobsift.ingest.tail;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tails of one attempt, found by path, key, origin or id in constant time, since a job may have 100,000 files. */
final class TailIndex {
    private record Place(@Nullable Path path, String key) {}

    private final Map<FileTail, Place> places = new LinkedHashMap<>();
    private final Map<Path, Set<FileTail>> byPath = new HashMap<>(2);
    private final Map<String, Set<FileTail>> byKey = new HashMap<>(2);
    private final Map<Path, Set<FileTail>> byOrigin = new HashMap<>(2);
    private final Map<String, FileTail> byId = new HashMap<>(2);
    private final Set<String> names = new HashSet<>(2);

    void add(FileTail tail) {
        enter(byOrigin, tail.origin(), tail);
        byId.put(tail.source().id(), tail);
        names.add(tail.source().name());
        update(tail);
    }

    void remove(FileTail tail) {
        leave(byOrigin, tail.origin(), tail);
        byId.remove(tail.source().id());
        leave(places.remove(tail), tail);
    }

    /** Files a tail under the path and key that it has now. Returns the path that it has left, if any. */
    @Nullable
    Path update(FileTail tail) {
        Place now = new Place(tail.path(), tail.key());
        Place before = places.put(tail, now);
        if (now.equals(before)) {
            return null;
        }
        leave(before, tail);
        enter(byPath, now.path(), tail);
        enter(byKey, now.key(), tail);
        return before == null ? null : before.path();
    }

    private void leave(@Nullable Place place, FileTail tail) {
        if (place != null) {
            leave(byPath, place.path(), tail);
            leave(byKey, place.key(), tail);
        }
    }

    private static <K> void enter(Map<K, Set<FileTail>> index, @Nullable K key, FileTail tail) {
        if (key != null) {
            index.computeIfAbsent(key, _key -> new LinkedHashSet<>(2)).add(tail);
        }
    }

    private static <K> void leave(Map<K, Set<FileTail>> index, @Nullable K key, FileTail tail) {
        index.computeIfPresent(key, (_key, tails) -> tails.remove(tail) && tails.isEmpty() ? null : tails);
    }

    /** Oldest first. */
    Set<FileTail> all() {
        return places.keySet();
    }

    Set<FileTail> at(Path path) {
        return byPath.getOrDefault(path, Set.of());
    }

    Set<FileTail> withKey(String key) {
        return byKey.getOrDefault(key, Set.of());
    }

    Set<FileTail> from(Path origin) {
        return byOrigin.getOrDefault(origin, Set.of());
    }

    @Nullable
    FileTail withId(String id) {
        return byId.get(id);
    }

    boolean hasName(String name) {
        return names.contains(name);
    }

    boolean isAnyNamed() {
        return !byPath.isEmpty();
    }
}
