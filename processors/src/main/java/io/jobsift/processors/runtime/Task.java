package io.jobsift.processors.runtime;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.Engine;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One stage's view of one partition: its stores and its outlets. */
public final class Task {
    private static final Logger LOG = LoggerFactory.getLogger(Task.class);
    private static final Duration BETWEEN_EARLY_COMMITS = Duration.ofMillis(100);

    private final StageDefinition stage;
    private final ProcessorContext<String, byte[]> context;
    private final Environment environment;
    private final UnitOfWork work = new UnitOfWork();
    private final Map<String, Store> stores = new HashMap<>();
    private long committedEarly;
    private @Nullable Cancellable earlyCommit;

    Task(StageDefinition stage, ProcessorContext<String, byte[]> context, Environment environment) {
        this.stage = stage;
        this.context = context;
        this.environment = environment;
        stage.stores().forEach(name -> stores.put(name, new Store(context.getStateStore(name), work, this::now)));
    }

    public static String sinkName(String stage, Topic topic) {
        return stage + "-to-" + topic.topicName();
    }

    public ProcessorContext<String, byte[]> context() {
        return context;
    }

    public int partition() {
        return context.taskId().partition();
    }

    /** By the wall clock, in epoch milliseconds. */
    public long now() {
        return context.currentSystemTimeMs();
    }

    public Engine engine() {
        return environment.engine();
    }

    public Deadlines deadlines() {
        return environment.deadlines();
    }

    public Redactor redactor() {
        return environment.redactor();
    }

    public Meters meters() {
        return environment.meters();
    }

    /** The first of the stage's stores. */
    public Store store() {
        return store(stage.stores().get(0));
    }

    public Store store(String name) {
        return requireNonNull(stores.get(name), name);
    }

    public <T> Table<T> table(String name, Class<T> type) {
        return new Table<>(store(), name, type);
    }

    public void send(Topic topic, String key, byte @Nullable [] value, long time) {
        Record<String, byte[]> record = new Record<>(key, value == null ? null : Codec.fitting(value), time);
        afterWrites(() -> context.forward(record, sinkName(stage.name(), topic)));
    }

    /** Does something if and when the work in hand has succeeded. */
    public void afterWrites(Runnable effect) {
        work.add(effect, () -> {});
    }

    /** Someone waits for what was just sent, so it does not wait for the commit interval. */
    public void commitSoon() {
        if (earlyCommit != null) {
            return;
        }
        if (now() - committedEarly >= BETWEEN_EARLY_COMMITS.toMillis()) {
            commit(now());
        } else {
            earlyCommit = context.schedule(BETWEEN_EARLY_COMMITS, PunctuationType.WALL_CLOCK_TIME, this::commit);
        }
    }

    /** Runs work whose failure must not stop the partition. If it fails, it has written and sent nothing. */
    public Optional<RuntimeException> attempt(Runnable piece) {
        Optional<RuntimeException> failure = work.run(piece);
        failure.ifPresent(e -> {
            if (e instanceof FormatException) {
                LOG.debug("The {} stage refused a record", stage.name(), e);
            } else {
                LOG.error("The {} stage failed on a record, and goes on with the next", stage.name(), e);
            }
        });
        return failure;
    }

    long approximateEntries() {
        return stores.values().stream().mapToLong(Store::approximateEntries).sum();
    }

    private void commit(long now) {
        if (earlyCommit != null) {
            earlyCommit.cancel();
            earlyCommit = null;
        }
        committedEarly = now;
        context.commit();
    }
}
