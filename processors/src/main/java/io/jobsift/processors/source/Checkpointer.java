package io.jobsift.processors.source;

import io.jobsift.processors.runtime.DeferredWork;
import io.jobsift.processors.runtime.Task;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides when stage two hears of a source. New findings and a source's end go at once. Ordinary lines are gathered for
 * some seconds, and the evidence that only they have changed follows on a slower clock.
 */
final class Checkpointer {
    /** These bound what a restore has to read again. */
    private static final int MOST_TAIL_BYTES = 4 << 20;

    private static final int MOST_TAIL_CHUNKS = 1024;

    /** For a source whose findings change with every chunk. */
    private static final long BETWEEN_FINDINGS_MILLIS = 500;

    /** How long a source counts as active after its checkpoint. */
    private static final long ACTIVE_MILLIS = 30_000;

    private final Task task;
    private final SourceStore store;
    private final SourceLoad.Share load;
    private final DigestWriter digests;
    private final DeferredWork deferred;
    private final long longestGathering;

    /** Since when, by Kafka's clock, each source has had lines that stage two does not know of. */
    private final Map<String, Long> untold = new HashMap<>();

    Checkpointer(Task task, SourceStore store, SourceLoad.Share load, DigestWriter digests) {
        this.task = task;
        this.store = store;
        this.load = load;
        this.digests = digests;
        deferred = new DeferredWork(task, key -> store.take(key).ifPresent(this::wake));
        deferred.keys().forEach(key -> untold.put(key, 0L));
        longestGathering =
                task.deadlines().resolution(SourceLoad.LONGEST_GATHERING).toMillis();
    }

    void read(OpenSource source, TailChunk chunk) {
        SourceState state = source.state;
        if (chunk.minute() > state.minute && !source.uncounted().isEmpty()) {
            // Lines are counted in their own minute.
            digests.flush(source);
        }
        boolean reopened = state.reach.whole();
        store.append(source, chunk);
        boolean news = source.hasNewFindings();
        long findingsWait = state.findingsSent + BETWEEN_FINDINGS_MILLIS - task.now();
        if (reopened
                || state.reach.whole()
                || (news && findingsWait <= 0)
                || source.tailBytes() >= MOST_TAIL_BYTES
                || source.tail().size() >= MOST_TAIL_CHUNKS) {
            digests.checkpoint(source);
            return;
        }
        if (source.unloggedBytes() >= OpenSource.LARGE_BYTES) {
            digests.log(source);
        }
        deferred.within(source.key, news ? Math.min(findingsWait, BETWEEN_FINDINGS_MILLIS) : gatheringMillis());
    }

    /** Ends the work on a source. It stays in memory if it is active and there is room. */
    void putBack(OpenSource source, boolean active) {
        boolean keep = active && store.hasRoomFor(source);
        if (!keep && source.tailBytes() >= OpenSource.LARGE_BYTES) {
            digests.checkpoint(source);
        }
        if (keep && source.tail().isEmpty()) {
            deferred.within(source.key, ACTIVE_MILLIS);
        }
        store.putBack(source, keep);
        Long since =
                source.uncounted().isEmpty() ? null : source.uncounted().get(0).time();
        task.afterWrites(() -> {
            untold.compute(source.key, (_key, _before) -> since);
            load.activeSources(deferred.keys().size());
        });
    }

    /** A backlog is read faster than the wall clock runs, and lines that wait here must not pass for silence. */
    void beforeTick(long time) {
        List<String> overdue = untold.entrySet().stream()
                .filter(source -> source.getValue() + longestGathering < time)
                .map(Map.Entry::getKey)
                .toList();
        for (String key : overdue) {
            untold.remove(key);
            task.attempt(() -> store.take(key).ifPresent(source -> {
                if (!source.uncounted().isEmpty()) {
                    digests.flush(source);
                }
                putBack(source, !source.tail().isEmpty());
            }));
        }
    }

    private void wake(OpenSource source) {
        if (source.tail().isEmpty()) {
            putBack(source, false);
            return;
        }
        long checkpointWait = source.state.checkpointDue - task.now();
        // A crash need not end its last line, and only the evidence shows what an unfinished line says.
        boolean stoppedInsideALine = source.uncounted().isEmpty() && source.endsInsideALine();
        if (checkpointWait <= 0 || stoppedInsideALine || source.hasNewFindings()) {
            digests.checkpoint(source);
            deferred.within(source.key, ACTIVE_MILLIS);
            putBack(source, true);
            return;
        }
        if (!source.uncounted().isEmpty()) {
            digests.flush(source);
        }
        deferred.within(
                source.key,
                source.endsInsideALine() ? Math.min(checkpointWait, 2 * gatheringMillis()) : checkpointWait);
        putBack(source, true);
    }

    private long gatheringMillis() {
        return Math.min(longestGathering, load.gatheringMillis());
    }
}
