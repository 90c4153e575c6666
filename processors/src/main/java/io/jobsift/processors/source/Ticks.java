package io.jobsift.processors.source;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import org.apache.kafka.streams.processor.PunctuationType;

/**
 * The pipeline's clock. Each task of stage one writes ticks to the end of its own partition, where the broker stamps
 * them. Reading one back proves that all that was shipped to the partition before has been read, and that news goes to
 * every partition of stage two.
 */
final class Ticks {
    private static final Duration LONGEST_INTERVAL = Duration.ofSeconds(5);

    private final Task task;
    private final String key;
    private boolean introduced;

    Ticks(Task task) {
        this.task = task;
        this.key = Routes.TICK + task.partition();
        // All tasks tick at the same moment, and so share one transaction.
        Duration interval = task.deadlines().resolution(LONGEST_INTERVAL);
        task.context().schedule(Instant.EPOCH, interval, PunctuationType.WALL_CLOCK_TIME, this::write);
    }

    boolean isTick(Stage.Input input) {
        return input.value().length == 0 && input.key().equals(key);
    }

    void passOn(long time) {
        new Digest.Tick(task.partition(), time).send(task, Routes.EVERYWHERE, time);
    }

    private void write(long now) {
        if (!introduced) {
            // Stage two must know of a partition whose first tick is stuck behind a backlog.
            new Digest.Tick(task.partition(), 0).send(task, Routes.EVERYWHERE, now);
            introduced = true;
        }
        task.send(Topic.CHUNKS, key, null, now);
        // No chunk behind the tick can be read until its transaction is over.
        task.commitSoon();
    }
}
