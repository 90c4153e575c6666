package io.jobsift.processors;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import org.jspecify.annotations.Nullable;

/** Brings other shippers' lines to their job's partition, whatever key and partitioner they were sent with. */
final class LineIntake implements Stage {
    private final Task task;

    LineIntake(Task task) {
        this.task = task;
    }

    @Override
    public void accept(Input input) {
        JobLine line = Json.read(input.value(), JobLine.class);
        task.send(Topic.LINES_BY_JOB, line.id().key(), Stored.encode(line), input.time());
    }

    /** A record that names its job but is wrong otherwise may have been the line that mattered. */
    @Override
    public void lost(Input input) {
        Named named = Json.read(input.value(), Named.class);
        if (named.job() != null && !named.job().isEmpty()) {
            String key = new JobId(
                            requireNonNullElse(named.cluster(), JobLine.DEFAULT_CLUSTER),
                            named.job(),
                            named.submitted(),
                            named.attempt(),
                            null)
                    .key();
            task.tell(key, new Digest.Unreadable(), input.time());
        }
    }

    record Named(@Nullable String cluster, @Nullable String job, long submitted, int attempt) {}
}
