package io.jobsift.processors.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Topic;
import java.util.Arrays;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Runs a stage so that no record stops its partition: one that fails goes to the dead letters, and changes nothing. */
public final class StageProcessor implements Processor<String, byte[], String, byte[]> {
    private static final int LONGEST_TEXT = 1000;
    private static final int LARGEST_LETTER = 900 * 1024;
    private static final long SAMPLE_MILLIS = 10_000;

    private final StageDefinition definition;
    private final Environment environment;
    private @Nullable Running running;
    private long sampled;

    public StageProcessor(StageDefinition definition, Environment environment) {
        this.definition = definition;
        this.environment = environment;
    }

    @Override
    public void init(ProcessorContext<String, byte[]> context) {
        Task task = new Task(definition, context, environment);
        running = new Running(task, definition.stage().apply(task));
    }

    @Override
    public void process(Record<String, byte[]> record) {
        Task task = requireNonNull(running).task();
        Stage stage = running.stage();
        Stage.Input input = input(record);
        task.attempt(() -> stage.accept(input)).ifPresent(failure -> {
            deadLetter(task, stage, record, failure);
            task.attempt(() -> stage.lost(input));
        });
        if (task.now() - sampled >= SAMPLE_MILLIS) {
            sampled = task.now();
            environment.meters().stateOf(name(task), task.approximateEntries());
        }
    }

    @Override
    public void close() {
        if (running != null) {
            running.stage().close();
            environment.meters().closed(name(running.task()));
            running = null;
        }
    }

    private static Stage.Input input(Record<String, byte[]> record) {
        Header round = record.headers().lastHeader(Stage.Input.REREAD_HEADER);
        return new Stage.Input(
                requireNonNullElse(record.key(), ""),
                requireNonNullElse(record.value(), new byte[0]),
                record.timestamp(),
                round == null || round.value() == null ? null : Ids.of(new String(round.value(), UTF_8)));
    }

    private void deadLetter(Task task, Stage stage, Record<String, byte[]> record, RuntimeException failure) {
        environment.meters().unreadable();
        String reason = failure instanceof FormatException ? String.valueOf(failure.getMessage()) : failure.toString();
        Headers headers = new RecordHeaders()
                .add("topic", definition.input().topicName().getBytes(UTF_8))
                .add(
                        "reason",
                        Text.cut(task.redactor().redact(reason), LONGEST_TEXT).getBytes(UTF_8));
        byte[] value = record.value();
        if (value != null && value.length > LARGEST_LETTER) {
            headers.add("length", Integer.toString(value.length).getBytes(UTF_8));
            value = Arrays.copyOf(value, LARGEST_LETTER);
        }
        if (value != null && stage.takesUnredacted()) {
            value = task.redactor().redact(value);
        }
        String key = record.key() == null ? null : Text.cut(record.key(), LONGEST_TEXT);
        task.context()
                .forward(
                        new Record<>(key, value, task.now(), headers),
                        Task.sinkName(definition.name(), Topic.DEAD_LETTERS));
    }

    private static String name(Task task) {
        return task.context().taskId().toString();
    }

    private record Running(Task task, Stage stage) {}
}
