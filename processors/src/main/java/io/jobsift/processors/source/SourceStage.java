package io.jobsift.processors.source;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipmentValidator;
import io.jobsift.protocol.ShipperHeartbeat;
import java.util.Optional;

/** Stage one: puts each source's bytes in order, once, and has them read. */
public final class SourceStage implements Stage {
    /** A shipper whose send failed sends again, and what it sent after that may have got here first. */
    private static final int MOST_EARLY = 128;

    private final Task task;
    private final SourceLoad.Share load;
    private final Ticks ticks;
    private final Timers timers;
    private final Table<Early> early;
    private final SourceStore store;
    private final DigestWriter digests;
    private final Checkpointer checkpointer;
    private final Rereader rereader;

    public SourceStage(Task task, SourceLoad processLoad) {
        this.task = task;
        load = processLoad.join();
        ticks = new Ticks(task);
        timers = new Timers(task.store(), "timer");
        early = task.table("early", Early.class);
        store = new SourceStore(task, load);
        digests = new DigestWriter(task, store, load);
        checkpointer = new Checkpointer(task, store, load, digests);
        rereader = new Rereader(task, store, digests);
    }

    @Override
    public void accept(Input input) {
        if (ticks.isTick(input)) {
            tick(input.time());
            return;
        }
        if (input.key().equals(ShipperHeartbeat.KEY)) {
            passOn(Frames.heartbeat(input.value()), input.time());
            return;
        }
        Shipment shipment = Shipments.read(input);
        String round = input.reread();
        if (!(shipment instanceof Shipment.OfSource ofSource)) {
            new Digest.Shipped(shipment).send(task, shipment.key(), input.time());
            task.commitSoon();
        } else if (round == null) {
            receive(ofSource, input);
        } else {
            store.take(ofSource).ifPresent(source -> {
                rereader.accept(source, round, ofSource, input.time());
                checkpointer.putBack(source, false);
            });
        }
    }

    @Override
    public void lost(Input input) {
        if (input.reread() == null) {
            Routes.addressIn(input.key()).ifPresent(job -> new Digest.Unreadable().send(task, job, input.time()));
        }
    }

    @Override
    public void close() {
        load.leave();
    }

    private void passOn(ShipperHeartbeat heartbeat, long time) {
        heartbeat.jobs().forEach(job -> new Digest.Alive(job).send(task, job.address(), time));
        String cluster = heartbeat.followedCluster();
        if (cluster != null) {
            ShipmentValidator.checkName("cluster", cluster);
            new Digest.Followed(cluster).send(task, Routes.EVERYWHERE, time);
        }
    }

    private void receive(Shipment.OfSource shipment, Input input) {
        Optional<OpenSource> known = store.take(shipment);
        OpenSource source = known.orElseGet(() -> store.create(shipment));
        SourceState state = source.state;
        state.heard = Math.max(state.heard, input.time());
        if (known.isEmpty()) {
            state.seen = input.time();
            store.saveState(source);
            timers.noLaterThan(source.key, due(state));
        }
        if (Shipments.start(shipment) > state.reach.read()) {
            keepEarly(source, shipment, input);
        } else {
            apply(source, shipment, input.time());
            catchUp(source, false);
        }
        boolean active = !source.tail().isEmpty() || (shipment instanceof Shipment.Chunk && !state.reach.whole());
        checkpointer.putBack(source, active);
    }

    private void keepEarly(OpenSource source, Shipment.OfSource shipment, Input input) {
        SourceState state = source.state;
        String place =
                source.key + "/" + Table.sortable(Shipments.start(shipment)) + Table.sortable(Shipments.end(shipment));
        if (early.get(place).isEmpty()) {
            early.put(place, new Early(input.time(), input.value()));
            state.earlySince = state.early++ == 0 ? input.time() : state.earlySince;
        }
        state.reach = state.reach.claiming(Shipments.end(shipment));
        digests.flush(source);
        timers.noLaterThan(source.key, due(state));
        if (state.early > MOST_EARLY) {
            catchUp(source, true);
        }
    }

    /** Reads the early shipments whose turn has come, or all of them if the bytes between are given up. */
    private void catchUp(OpenSource source, boolean giveUp) {
        SourceState state = source.state;
        if (state.early == 0) {
            return;
        }
        for (String place : early.keys(source.key + "/")) {
            Early waiting = early.get(place).orElseThrow();
            Shipment.OfSource shipment = (Shipment.OfSource) Frames.shipment(waiting.frame());
            long hole = Shipments.start(shipment) - state.reach.read();
            if (hole > 0 && !giveUp) {
                break;
            }
            early.remove(place);
            state.early--;
            if (hole > 0) {
                skip(source, Shipments.start(shipment), "they never arrived");
            }
            apply(source, shipment, waiting.time());
        }
        store.saveState(source);
    }

    private void apply(OpenSource source, Shipment.OfSource shipment, long time) {
        SourceState state = source.state;
        boolean isNew = Shipments.end(shipment) > state.reach.read();
        if (shipment instanceof Shipment.Chunk chunk && isNew) {
            checkpointer.read(source, TailChunk.of(chunk, state.reach.read(), time));
        } else if (shipment instanceof Shipment.Gap gap && isNew) {
            skip(source, Shipments.end(gap), gap.reason());
        } else if (shipment instanceof Shipment.Closed closed) {
            state.reach = state.reach.closedAt(
                    closed.orLater() ? Math.max(closed.length(), state.reach.claimed()) : closed.length());
            digests.checkpoint(source);
        } else {
            if (shipment instanceof Shipment.Heartbeat heartbeat) {
                state.reach = state.reach.claiming(heartbeat.length());
            }
            digests.flush(source);
        }
    }

    /** No tail holds a gap, so it takes a checkpoint. */
    private void skip(OpenSource source, long to, String reason) {
        SourceState state = source.state;
        task.meters().missing(to - state.reach.read());
        source.reader().reader().gap();
        state.reach = state.reach.skipping(to, state.source, reason);
        digests.checkpoint(source);
    }

    private void tick(long now) {
        checkpointer.beforeTick(now);
        for (String key : timers.due(now)) {
            task.attempt(() -> store.take(key).ifPresent(source -> wake(source, now)));
        }
        ticks.passOn(now);
    }

    private void wake(OpenSource source, long now) {
        if (now >= due(source.state)) {
            if (source.state.early == 0) {
                expire(source);
                return;
            }
            catchUp(source, true);
        }
        timers.noLaterThan(source.key, due(source.state));
        checkpointer.putBack(source, !source.tail().isEmpty());
    }

    private void expire(OpenSource source) {
        if (!source.tail().isEmpty()) {
            digests.checkpoint(source);
        }
        store.forget(source);
        rereader.forget(source.key);
    }

    private long due(SourceState state) {
        return state.early > 0
                ? state.earlySince + task.deadlines().close().toMillis() / 4
                : state.heard + task.deadlines().expiry().toMillis();
    }

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
    record Early(long time, byte[] frame) {}
}
