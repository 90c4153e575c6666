package io.jobsift.processors.source;

import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.LineCount;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Task;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells stage two what a source has shown. Each method leaves the source's state stored. */
final class DigestWriter {
    /** Up to this size, all that there is to tell travels in one record. */
    private static final int ONE_RECORD_BYTES = 512 * 1024;

    private final Task task;
    private final SourceStore store;
    private final SourceLoad.Share load;

    DigestWriter(Task task, SourceStore store, SourceLoad.Share load) {
        this.task = task;
        this.store = store;
        this.load = load;
    }

    /** Passes on the bytes alone, to be stored. */
    void log(OpenSource source) {
        source.takeBlock().ifPresent(block -> send(source.state, block));
        store.saveState(source);
    }

    /** Passes on the bytes, their counts and how far the source has come. That costs what the new lines cost. */
    void flush(OpenSource source) {
        CountingReader.Taken taken = source.uncounted().isEmpty()
                ? new CountingReader.Taken(List.of(), 0)
                : source.reader().take();
        tell(source, taken, null, true);
        store.saveState(source);
    }

    /** Also passes on the evidence and takes a snapshot, which costs what all that the source has shown costs. */
    void checkpoint(OpenSource source) {
        SourceState state = source.state;
        SourceReader reader = source.reader().reader();
        if (state.reach.whole()) {
            reader.countLastLine();
        }
        boolean news = source.hasNewFindings();
        // The version of the findings does not cover an unfinished line, and the evidence does.
        boolean same = !news && !source.tail().isEmpty() && !source.endsInsideALine();
        tell(source, source.reader().take(), reader.evidence().toBytes(), same);
        store.snapshot(source, reader);
        state.findings = reader.findingsVersion();
        state.findingsSent = news ? task.now() : state.findingsSent;
        state.checkpointDue =
                task.now() + load.checkpointMillis(source.key, state.heard - state.seen, state.checkpointDue == 0);
        store.saveState(source);
        if (news || state.reach.whole()) {
            task.commitSoon();
        }
    }

    private void tell(OpenSource source, CountingReader.Taken taken, byte @Nullable [] evidence, boolean same) {
        SourceState state = source.state;
        List<TailChunk> chunks = source.uncounted();
        long offset = chunks.isEmpty() ? state.reach.read() : chunks.get(0).offset();
        List<Long> moments = chunks.stream().map(TailChunk::time).distinct().toList();
        long written = chunks.stream().mapToLong(TailChunk::written).max().orElse(0);
        List<Digest.Block> blocks = source.takeBlock().stream().toList();
        List<byte[]> counts =
                LineCount.batches(taken.counts()).stream().map(Codec::encode).toList();
        long bytes = Stream.of(blocks.stream().map(Digest.Block::bytes), counts.stream(), Stream.ofNullable(evidence))
                .flatMap(Function.identity())
                .mapToLong(part -> part.length)
                .sum();
        String address = state.job.address();
        if (bytes > ONE_RECORD_BYTES) {
            long time = moments.isEmpty() ? state.heard : moments.get(0);
            blocks.forEach(block -> send(state, block));
            counts.forEach(
                    batch -> new Digest.Counted(state.job, state.source, offset, batch).send(task, address, time));
            blocks = List.of();
            counts = List.of();
        }
        Digest.Output output = moments.isEmpty() && counts.isEmpty()
                ? null
                : new Digest.Output(offset, moments, taken.rounds(), blocks, counts);
        new Digest.Read(state.job, state.source, state.reach, written, evidence, output, same)
                .send(task, address, state.heard);
        state.counted = source.tail().size();
        task.meters().read(taken.counts().stream().mapToLong(LineCount::lines).sum());
    }

    private void send(SourceState state, Digest.Block block) {
        new Digest.Logged(state.job, state.source, block).send(task, state.job.address(), block.time());
    }
}
