package io.jobsift.processors.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Topic;
import java.util.Arrays;
import java.util.List;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Runs a stage so that no record stops its partition: one that fails goes to the dead letters. */
public final class StageProcessor implements Processor<String, byte[], String, Object> {
    private static final int LONGEST_TEXT = 1000;
    private static final int LARGEST_LETTER = 900 * 1024;
    private static final long SAMPLE_MILLIS = 10_000;

    private final StageDefinition wiring;
    private final Environment setup;
    private @Nullable Running running;
    private long sampled;

    public StageProcessor(StageDefinition wiring, Environment setup) {
        this.wiring = wiring;
        this.setup = setup;
    }

    @Override
    public void init(ProcessorContext<String, Object> context) {
        Task task = new Task(wiring.name(), context, setup);
        running = new Running(task, wiring.stage().apply(task));
    }

    @Override
    public void process(Record<String, byte[]> first) {
        Task task = requireNonNull(running).task();
        Stage stage = running.stage();
        List<Record<String, byte[]>> records = ChunkTrains.uncouple(first);
        List<Stage.Input> inputs = records.stream().map(StageProcessor::input).toList();
        int done = 0;
        while (done < inputs.size()) {
            Record<String, byte[]> record = records.get(done);
            List<Stage.Input> rest = inputs.subList(done, inputs.size());
            done += task.attemptTo(() -> stage.acceptFirst(rest), failure -> {
                deadLetter(task, record, failure);
                task.attempt(() -> stage.lost(rest.get(0)), ignored -> {});
                return 1;
            });
        }

        long now = task.context().currentSystemTimeMs();
        if (wiring.stateful() && now - sampled >= SAMPLE_MILLIS) {
            sampled = now;
            setup.meters().stateOf(name(task), task.store().approximateNumEntries());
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

    @Override
    public void close() {
        if (running != null) {
            setup.meters().closed(name(running.task()));
            running = null;
        }
    }

    private void deadLetter(Task task, Record<String, byte[]> record, RuntimeException failure) {
        setup.meters().unreadable();
        String reason = failure instanceof FormatException ? failure.getMessage() : failure.toString();
        Headers headers = new RecordHeaders()
                .add("topic", wiring.input().topicName().getBytes(UTF_8))
                .add("reason", Text.cut(String.valueOf(reason), LONGEST_TEXT).getBytes(UTF_8));
        byte[] value = record.value();
        if (value != null && value.length > LARGEST_LETTER) {
            headers.add("length", Integer.toString(value.length).getBytes(UTF_8));
            value = Arrays.copyOf(value, LARGEST_LETTER);
        }
        String key = record.key() == null ? null : Text.cut(record.key(), LONGEST_TEXT);
        task.context()
                .forward(
                        new Record<>(key, value, task.context().currentSystemTimeMs(), headers),
                        Task.sinkName(wiring.name(), Topic.DEAD_LETTERS));
    }

    private static String name(Task task) {
        return task.context().taskId().toString();
    }

    private record Running(Task task, Stage stage) {}
}
