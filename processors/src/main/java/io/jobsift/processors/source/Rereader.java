package io.jobsift.processors.source;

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
    private final ReaderCache readers;
    private final ReaderCache secondReaders;
    private final Table<Pass> passes;

    Rereader(Task task, ReaderCache readers) {
        this.task = task;
        this.readers = readers;
        secondReaders = new ReaderCache(task, "second-reader");
        passes = task.table("pass", Pass.class);
    }

    void accept(String key, SourceState position, String round, Shipment.OfSource copy, long recordTime) {
        long read = passes.get(key)
                .filter(pass -> pass.round().equals(round))
                .map(Pass::read)
                .orElse(0L);
        long end = Math.min(Shipments.end(copy), position.reach.read());
        if (Shipments.start(copy) > read || end <= read) {
            return;
        }
        if (read == 0) {
            secondReaders.remove(key);
        }
        CountingReader open = secondReaders.take(key, position.source);
        if (copy instanceof Shipment.Chunk chunk) {
            open.reader().read(chunk.bytes(), (int) (read - chunk.offset()), (int) (end - read), chunk.writtenAt());
        } else {
            open.reader().gap();
        }
        boolean caughtUp = end == position.reach.read();
        if (caughtUp && position.reach.whole()) {
            open.reader().countLastLine();
        }
        open.reader().takeTallies();
        passes.put(key, new Pass(round, end));
        if (caughtUp) {
            byte[] evidence = open.reader().evidence().toBytes();
            readers.put(key, open);
            forget(key);
            new Digest.Reread(position.source, end, evidence).send(task, position.job.key(), recordTime);
        } else {
            secondReaders.put(key, open);
        }
    }

    void dropIdle() {
        secondReaders.dropIdle();
    }

    void forget(String key) {
        passes.remove(key);
        secondReaders.remove(key);
    }

    record Pass(String round, long read) {}
}
