package io.jobsift.processors.runtime;

import io.jobsift.analysis.Engine;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Topic;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One stage's view of one partition: its store and its outlets. */
public final class Task {
    private static final Logger LOG = LoggerFactory.getLogger(Task.class);

    private final String stage;
    private final ProcessorContext<String, Object> context;
    private final Environment setup;

    Task(String stage, ProcessorContext<String, Object> context, Environment setup) {
        this.stage = stage;
        this.context = context;
        this.setup = setup;
    }

    public static String sinkName(String stage, Topic topic) {
        return stage + "-to-" + topic.topicName();
    }

    public ProcessorContext<String, Object> context() {
        return context;
    }

    public Engine engine() {
        return setup.engine();
    }

    public Deadlines deadlines() {
        return setup.deadlines();
    }

    public Meters meters() {
        return setup.meters();
    }

    public KeyValueStore<String, byte[]> store() {
        return context.getStateStore(stage);
    }

    public <T> Table<T> table(String name, Class<T> type) {
        return new Table<>(store(), name, type);
    }

    public void send(Topic topic, String key, byte @Nullable [] value, long time) {
        context.forward(new Record<>(key, value == null ? null : Codec.fitting(value), time), sinkName(stage, topic));
    }

    /**
     * Runs work whose failure must not stop the partition. Kafka's own failures pass, since they abort the
     * transaction and the work is then done again.
     */
    <T> T attemptTo(Supplier<T> work, Function<RuntimeException, T> onFailure) {
        try {
            return work.get();
        } catch (KafkaException e) {
            throw e;
        } catch (FormatException e) {
            LOG.debug("The {} stage refused a record", stage, e);
            return onFailure.apply(e);
        } catch (RuntimeException e) {
            LOG.error("The {} stage failed on a record, and goes on with the next", stage, e);
            return onFailure.apply(e);
        }
    }

    /** As {@link #attemptTo}, for work without a result. */
    public void attempt(Runnable work, Consumer<RuntimeException> onFailure) {
        attemptTo(
                () -> {
                    work.run();
                    return true;
                },
                failure -> {
                    onFailure.accept(failure);
                    return false;
                });
    }
}
