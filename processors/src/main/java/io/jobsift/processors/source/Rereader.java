package io.jobsift.processors.source;

import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.protocol.Shipment;

/**
 * Reads copies of a source's chunks with a second reader. When that has come as far as the first, it takes its place
 * and its evidence replaces the old. Its lines are not counted and its bytes are not stored again.
 */
final class Rereader {
    private final Task task;
    private final SourceStore store;
    private final DigestWriter digests;
    private final Table<byte[]> secondReaders;
    private final Table<Pass> passes;

    Rereader(Task task, SourceStore store, DigestWriter digests) {
        this.task = task;
        this.store = store;
        this.digests = digests;
        secondReaders = task.table("second-reader", byte[].class);
        passes = task.table("pass", Pass.class);
    }

    /** The source must not stay in memory afterwards, as its reader may have been replaced. */
    void accept(OpenSource source, String round, Shipment.OfSource copy, long recordTime) {
        SourceState state = source.state;
        long read = passes.get(source.key)
                .filter(pass -> pass.round().equals(round))
                .map(Pass::read)
                .orElse(0L);
        long end = Math.min(Shipments.end(copy), state.reach.read());
        if (Shipments.start(copy) > read || end <= read) {
            return;
        }
        SourceReader reader = read == 0
                ? task.engine().reader(state.source.label(), state.source.host())
                : task.engine().resume(secondReaders.get(source.key).orElseThrow());
        if (copy instanceof Shipment.Chunk chunk) {
            reader.read(chunk.bytes(), (int) (read - chunk.offset()), (int) (end - read), chunk.writtenAt());
        } else {
            reader.gap();
        }
        if (end < state.reach.read()) {
            passes.put(source.key, new Pass(round, end));
            secondReaders.put(source.key, reader.save());
            return;
        }
        if (!source.tail().isEmpty()) {
            digests.checkpoint(source);
        }
        if (state.reach.whole()) {
            reader.countLastLine();
        }
        store.snapshot(source, reader);
        state.findings = reader.findingsVersion();
        store.saveState(source);
        forget(source.key);
        new Digest.Reread(state.job, state.source, end, reader.evidence().toBytes())
                .send(task, state.job.address(), recordTime);
    }

    void forget(String key) {
        passes.remove(key);
        secondReaders.remove(key);
    }

    record Pass(String round, long read) {}
}
