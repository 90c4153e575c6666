package io.jobsift.processors.source;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ids;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A partition's sources. Each is stored as a snapshot of its reader and the chunks since, so that the changelog grows
 * with the log and not with the evidence. Active ones also stay in memory.
 */
final class SourceStore {
    private final Task task;
    private final SourceLoad.Share load;
    private final Table<SourceState> states;
    private final Table<byte[]> snapshots;
    private final Table<TailChunk> tails;
    private final Map<String, OpenSource> inMemory = new HashMap<>();
    private long heapBytes;

    SourceStore(Task task, SourceLoad.Share load) {
        this.task = task;
        this.load = load;
        states = task.table("position", SourceState.class);
        snapshots = task.table("reader", byte[].class);
        tails = task.table("tail", TailChunk.class);
    }

    /** A source leaves the memory until it is put back, so one that failed half way is never used again. */
    Optional<OpenSource> take(String key) {
        return Optional.ofNullable(evict(key)).or(() -> states.get(key).map(state -> open(key, state, tailOf(key))));
    }

    /** Keys have a fixed length, so that no source's entries begin with another's key. Version 1's lack the owner. */
    Optional<OpenSource> take(Shipment.OfSource shipment) {
        return take(keyOf(shipment)).or(() -> {
            String former = Ids.of(shipment.key());
            return states.get(former)
                    .filter(state ->
                            Objects.equals(state.job.owner(), shipment.job().owner()))
                    .flatMap(_state -> take(former));
        });
    }

    OpenSource create(Shipment.OfSource shipment) {
        return open(keyOf(shipment), new SourceState(shipment.job(), shipment.source()), List.of());
    }

    boolean hasRoomFor(OpenSource source) {
        return load.hasRoomFor(source.heapBytes());
    }

    /** What was staged for the same source earlier in this unit of work is out of date. */
    void putBack(OpenSource source, boolean keepInMemory) {
        task.afterWrites(() -> {
            evict(source.key);
            if (keepInMemory) {
                inMemory.put(source.key, source);
                account(source.heapBytes());
            }
        });
    }

    void saveState(OpenSource source) {
        states.put(source.key, source.state);
    }

    void append(OpenSource source, TailChunk chunk) {
        tails.put(source.key + "/" + source.tail().size(), chunk);
        source.read(chunk);
    }

    /** The reader's tallies must have been taken. */
    void snapshot(OpenSource source, SourceReader reader) {
        byte[] saved = reader.save();
        snapshots.put(source.key, saved);
        removeTail(source);
        source.clearTail(saved.length);
    }

    void forget(OpenSource source) {
        states.remove(source.key);
        snapshots.remove(source.key);
        removeTail(source);
        putBack(source, false);
    }

    private OpenSource open(String key, SourceState state, List<TailChunk> tail) {
        return new OpenSource(
                key,
                state,
                tail,
                () -> snapshots
                        .get(key)
                        .map(saved -> new CountingReader(task.engine().resume(saved), saved.length))
                        .orElseGet(() -> new CountingReader(
                                task.engine().reader(state.source.label(), state.source.host()), 0)));
    }

    private List<TailChunk> tailOf(String key) {
        return Stream.iterate(0, index -> index + 1)
                .map(index -> tails.get(key + "/" + index))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    private void removeTail(OpenSource source) {
        for (int index = 0; index < source.tail().size(); index++) {
            tails.remove(source.key + "/" + index);
        }
    }

    private @Nullable OpenSource evict(String key) {
        OpenSource source = inMemory.remove(key);
        if (source != null) {
            account(-source.heapBytes());
        }
        return source;
    }

    private void account(long bytes) {
        heapBytes += bytes;
        load.bytes(heapBytes);
    }

    private static String keyOf(Shipment.OfSource shipment) {
        return Ids.of(shipment.key(), requireNonNullElse(shipment.job().owner(), ""));
    }
}
