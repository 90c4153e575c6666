package io.jobsift.processors.source;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.streams.processor.PunctuationType;
import org.jspecify.annotations.Nullable;

/**
 * The pipeline's clock. Each task of stage one writes ticks to the end of its own partition, where the broker stamps
 * them. Reading one back proves that all that was shipped to the partition before has been read, and that news goes to
 * every partition of stage two.
 */
public final class Ticks {
    private static final String OWN = "tick/";
    private static final String ALL = "tick";
    private static final Duration LONGEST_INTERVAL = Duration.ofSeconds(5);
    private static final Duration SHORTEST_INTERVAL = Duration.ofMillis(100);

    private final Task task;
    private final int partition;
    private boolean introduced;

    Ticks(Task task) {
        this.task = task;
        this.partition = task.context().taskId().partition();
        // All tasks tick at the same moment, and so share one transaction.
        task.context()
                .schedule(Instant.EPOCH, interval(task.deadlines()), PunctuationType.WALL_CLOCK_TIME, this::write);
    }

    static Duration interval(Deadlines deadlines) {
        Duration shortest = Collections.min(List.of(deadlines.close(), deadlines.lost(), deadlines.stall()));
        return Collections.max(
                List.of(SHORTEST_INTERVAL, Collections.min(List.of(LONGEST_INTERVAL, shortest.dividedBy(4)))));
    }

    boolean isTick(Stage.Input input) {
        return input.value().length == 0 && input.key().equals(OWN + partition);
    }

    void passOn(long time) {
        new Digest.Tick(partition, time).send(task, ALL, time);
    }

    /** Where a tick goes; other records go by their key. */
    public static Optional<Set<Integer>> partitions(
            String topic, @Nullable String key, byte @Nullable [] value, int count) {
        if (topic.equals(Topic.DIGESTS.topicName()) && ALL.equals(key)) {
            return Optional.of(IntStream.range(0, count).boxed().collect(Collectors.toSet()));
        }
        if (topic.equals(Topic.CHUNKS.topicName()) && key != null && key.startsWith(OWN)) {
            return Optional.of(Set.of(Integer.parseInt(key.substring(OWN.length()))));
        }
        return Optional.empty();
    }

    private void write(long now) {
        if (!introduced) {
            // Stage two must know of a partition whose first tick is stuck behind a backlog.
            new Digest.Tick(partition, 0).send(task, ALL, now);
            introduced = true;
        }
        task.send(Topic.CHUNKS, OWN + partition, null, now);
    }
}
