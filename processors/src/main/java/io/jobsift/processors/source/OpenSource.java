package io.jobsift.processors.source;

import io.jobsift.processors.message.Coverage;
import io.jobsift.processors.message.Digest;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A source in memory: its state, and the tail of chunks since its reader's snapshot. The reader is resumed only when
 * it is needed, and then reads the tail again.
 */
final class OpenSource {
    /** A block of this size is worth a document of its own, and its source is worth the memory of its caches. */
    static final int LARGE_BYTES = 64 * 1024;

    private static final long HELD_MILLIS = 10_000;

    final String key;
    final SourceState state;

    private final Supplier<CountingReader> snapshot;
    private final List<TailChunk> tail = new ArrayList<>();

    /** The newlines before the tail and after each of its chunks, once the reader is there. */
    private final List<Long> newlines = new ArrayList<>();

    private @Nullable CountingReader reader;
    private long tailBytes;

    OpenSource(String key, SourceState state, List<TailChunk> stored, Supplier<CountingReader> snapshot) {
        this.key = key;
        this.state = state;
        this.snapshot = snapshot;
        stored.forEach(this::add);
    }

    CountingReader reader() {
        if (reader == null) {
            reader = snapshot.get();
            newlines.add(reader.reader().newlines());
            for (int index = 0; index < tail.size(); index++) {
                feed(reader, tail.get(index));
                if (index + 1 == state.counted) {
                    reader.take();
                }
            }
        }
        return reader;
    }

    /** Reads the bytes that come next. */
    void read(TailChunk chunk) {
        if (chunk.minute() > state.minute) {
            reader().startMinute();
        }
        feed(reader(), chunk);
        add(chunk);
    }

    boolean hasNewFindings() {
        return reader().reader().findingsVersion() != state.findings;
    }

    List<TailChunk> tail() {
        return tail;
    }

    long tailBytes() {
        return tailBytes;
    }

    List<TailChunk> uncounted() {
        return tail.subList(state.counted, tail.size());
    }

    long unloggedBytes() {
        return state.logged == tail.size()
                ? 0
                : tail.get(tail.size() - 1).end() - tail.get(state.logged).offset();
    }

    boolean endsInsideALine() {
        byte[] last = tail.get(tail.size() - 1).bytes();
        return last[last.length - 1] != '\n';
    }

    /** The bytes that have not been passed on to be stored, as one block. */
    Optional<Digest.Block> takeBlock() {
        if (unloggedBytes() == 0) {
            return Optional.empty();
        }
        reader();
        ByteBuffer bytes = ByteBuffer.allocate((int) unloggedBytes());
        tail.subList(state.logged, tail.size()).forEach(chunk -> bytes.put(chunk.bytes()));
        TailChunk first = tail.get(state.logged);
        long before = newlines.get(state.logged);
        int ended = (int) (newlines.get(tail.size()) - before);
        state.logged = tail.size();
        return Optional.of(new Digest.Block(first.offset(), before + 1, ended, first.time(), bytes.array()));
    }

    /** The reader has a new snapshot. Without what it cached of a job's banner, it is several times smaller. */
    void clearTail(int snapshotBytes) {
        if (tailBytes < LARGE_BYTES && !tail.isEmpty()) {
            reader = new CountingReader(reader().reader().lightened(), snapshotBytes);
        }
        newlines.clear();
        newlines.add(reader().reader().newlines());
        tail.clear();
        tailBytes = 0;
        state.logged = 0;
        state.counted = 0;
    }

    long heapBytes() {
        return tailBytes + (reader == null ? 0 : reader.heapBytes());
    }

    private void feed(CountingReader to, TailChunk chunk) {
        to.reader().read(chunk.bytes(), 0, chunk.bytes().length, Instant.ofEpochMilli(chunk.written()));
        newlines.add(to.reader().newlines());
    }

    private void add(TailChunk chunk) {
        tail.add(chunk);
        tailBytes += chunk.bytes().length;
        if (chunk.end() > state.reach.read()) {
            state.delay = state.minute == 0 ? chunk.delay() : state.delay;
            state.minute = Math.max(state.minute, chunk.minute());
            state.heard = Math.max(state.heard, chunk.time());
            Coverage reach = state.reach.readTo(chunk.end());
            state.reach = Math.abs(chunk.delay() - state.delay) > HELD_MILLIS ? reach.wasHeld() : reach;
        }
    }
}
