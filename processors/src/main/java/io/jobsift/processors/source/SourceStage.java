package io.jobsift.processors.source;

import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.processors.message.Coverage;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.LineCount;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.LogBlock;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Topic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stage one: puts each source's bytes in order, once, and reads them. */
public final class SourceStage implements Stage {
    /** A shipper whose send failed sends again, and what it sent after that may have got here first. */
    private static final int MOST_EARLY = 128;

    private static final long HELD_MILLIS = 10_000;

    private final Task task;
    private final Ticks ticks;
    private final Timers timers;
    private final Table<SourceState> positions;
    private final Table<Early> early;
    private final ReaderCache readers;
    private final Rereader rereading;

    public SourceStage(Task task) {
        this.task = task;
        ticks = new Ticks(task);
        timers = new Timers(task.store(), "timer");
        positions = task.table("position", SourceState.class);
        early = task.table("early", Early.class);
        readers = new ReaderCache(task, "reader");
        rereading = new Rereader(task, readers);
    }

    @Override
    public void accept(Input input) {
        acceptFirst(List.of(input));
    }

    @Override
    public int acceptFirst(List<Input> inputs) {
        Input input = inputs.get(0);
        if (ticks.isTick(input)) {
            tick(input.time());
            return 1;
        }
        Shipment shipment = Shipments.read(input);
        String round = input.reread();
        if (!(shipment instanceof Shipment.OfSource ofSource)) {
            new Digest.Shipped(shipment).send(task, shipment.key(), input.time());
        } else if (round == null) {
            return receive(ofSource, input, inputs.subList(1, inputs.size()));
        } else {
            String key = keyOf(ofSource);
            positions.get(key).ifPresent(position -> rereading.accept(key, position, round, ofSource, input.time()));
        }
        return 1;
    }

    @Override
    public void lost(Input input) {
        if (input.reread() == null) {
            Shipments.jobOf(input.key()).ifPresent(job -> new Digest.Unreadable().send(task, job, input.time()));
        }
    }

    /** Returns how many records it took: this one, and those of the next that can be read with it. */
    private int receive(Shipment.OfSource shipment, Input input, List<Input> next) {
        String key = keyOf(shipment);
        long time = input.time();
        SourceState position = positions.get(key).orElseGet(() -> new SourceState(shipment.job(), shipment.source()));
        int taken = 1;
        if (Shipments.start(shipment) > position.reach.read()) {
            keepEarly(key, position, shipment, input);
        } else {
            taken = apply(key, position, shipment, time, next);
            catchUp(key, position, false);
        }
        position.heard = Math.max(position.heard, time);
        save(key, position);
        return taken;
    }

    private void keepEarly(String key, SourceState position, Shipment.OfSource shipment, Input input) {
        String place = key + "/" + Table.sortable(Shipments.start(shipment)) + Table.sortable(Shipments.end(shipment));
        if (early.get(place).isEmpty()) {
            early.put(place, new Early(input.time(), input.value()));
            position.earlySince = position.early++ == 0 ? input.time() : position.earlySince;
        }
        position.reach = position.reach.claiming(Shipments.end(shipment));
        report(position, 0, null, input.time());
        if (position.early > MOST_EARLY) {
            catchUp(key, position, true);
        }
    }

    /** Reads the early shipments whose turn has come, or all of them if the bytes between are given up. */
    private void catchUp(String key, SourceState position, boolean giveUp) {
        if (position.early == 0) {
            return;
        }
        for (String place : early.keys(key + "/")) {
            Early waiting = early.get(place).orElseThrow();
            Shipment.OfSource shipment = (Shipment.OfSource) Frames.shipment(waiting.frame());
            long hole = Shipments.start(shipment) - position.reach.read();
            if (hole > 0 && !giveUp) {
                return;
            }
            early.remove(place);
            position.early--;
            if (hole > 0) {
                skip(key, position, Shipments.start(shipment), "they never arrived", waiting.time());
            }
            apply(key, position, shipment, waiting.time(), List.of());
        }
    }

    /** Returns how many records it took, as {@link #receive} does. */
    private int apply(String key, SourceState position, Shipment.OfSource shipment, long time, List<Input> next) {
        boolean isNew = Shipments.end(shipment) > position.reach.read();
        if (shipment instanceof Shipment.Chunk chunk && isNew) {
            List<ReceivedChunk> run = new ReceivedChunk(chunk, time).andThoseAfter(next);
            read(key, position, run);
            return run.size();
        }
        if (shipment instanceof Shipment.Gap gap && isNew) {
            skip(key, position, Shipments.end(gap), gap.reason(), time);
        } else if (shipment instanceof Shipment.Closed closed) {
            digest(
                    key,
                    position,
                    readers.take(key, position.source),
                    position.reach.closedAt(closed.length()),
                    0,
                    time);
        } else {
            if (shipment instanceof Shipment.Heartbeat heartbeat) {
                position.reach = position.reach.claiming(heartbeat.length());
            }
            report(position, 0, null, time);
        }
        return 1;
    }

    /** Reads chunks of one minute that follow each other. The first may begin with bytes that were read before. */
    private void read(String key, SourceState position, List<ReceivedChunk> run) {
        ReceivedChunk first = run.get(0);
        CountingReader open = readers.take(key, position.source);
        if (first.minute() > position.minute) {
            open.startMinute();
            position.delay = position.minute == 0 ? first.delay() : position.delay;
            position.minute = first.minute();
        }

        Coverage reach = position.reach;
        List<LogBlock> blocks = new ArrayList<>();
        for (ReceivedChunk arrival : run) {
            blocks.add(open.read(arrival, position.source, reach.read()));
            reach = reach.readTo(arrival.chunk().end());
            reach = Math.abs(arrival.delay() - position.delay) > HELD_MILLIS ? reach.wasHeld() : reach;
        }
        long written = run.stream().mapToLong(ReceivedChunk::written).max().orElseThrow();
        digest(key, position, open, reach, written, first.time());
        blocks.forEach(block -> task.send(
                Topic.LOGS,
                first.chunk().key(),
                Frames.encode(block),
                block.time().toEpochMilli()));
    }

    private void skip(String key, SourceState position, long to, String reason, long time) {
        task.meters().missing(to - position.reach.read());
        CountingReader open = readers.take(key, position.source);
        open.reader().gap();
        digest(key, position, open, position.reach.skipping(to, position.source, reason), 0, time);
    }

    /** Stores the reader and tells stage two what it found on the way to {@code reach}. */
    private void digest(
            String key, SourceState position, CountingReader open, Coverage reach, long written, long time) {
        if (reach.whole()) {
            open.reader().countLastLine();
        }
        List<LineCount> counts = open.takeCounts();
        Evidence evidence = open.reader().evidence();
        byte[] evidenceBytes = evidence.toBytes();
        readers.put(key, open);
        for (LineCount.Batch batch : LineCount.batches(counts)) {
            Digest counted =
                    new Digest.Counted(position.job, position.source, position.reach.read(), Codec.encode(batch));
            counted.send(task, position.job.key(), time);
        }
        task.meters().read(Math.max(0, evidence.lines() - position.lines));
        position.lines = evidence.lines();
        position.reach = reach;
        report(position, written, evidenceBytes, time);
    }

    private void report(SourceState position, long written, byte @Nullable [] evidence, long time) {
        Digest read = new Digest.Read(position.job, position.source, position.reach, written, evidence);
        read.send(task, position.job.key(), time);
    }

    private void tick(long now) {
        readers.dropIdle();
        rereading.dropIdle();
        for (String key : timers.due(now)) {
            task.attempt(() -> positions.get(key).ifPresent(position -> wake(key, position, now)), ignored -> {});
        }
        ticks.passOn(now);
    }

    private void wake(String key, SourceState position, long now) {
        if (now < due(position)) {
            timers.noLaterThan(key, due(position));
        } else if (position.early > 0) {
            catchUp(key, position, true);
            save(key, position);
        } else {
            positions.remove(key);
            readers.remove(key);
            rereading.forget(key);
        }
    }

    private void save(String key, SourceState position) {
        positions.put(key, position);
        timers.noLaterThan(key, due(position));
    }

    private long due(SourceState position) {
        return position.early > 0
                ? position.earlySince + task.deadlines().close().toMillis() / 4
                : position.heard + task.deadlines().expiry().toMillis();
    }

    /** Of fixed length, so that no source's entries begin with another's key. */
    private static String keyOf(Shipment.OfSource shipment) {
        return Ids.of(shipment.key());
    }

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
    record Early(long time, byte[] frame) {}
}
