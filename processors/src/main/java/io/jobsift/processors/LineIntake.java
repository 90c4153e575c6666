package io.jobsift.processors;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Topic;
import java.util.Optional;

/** Brings other shippers' lines to their job's partition, whatever key and partitioner they were sent with. */
final class LineIntake implements Stage {
    /** Its feed must have room for it beside the lines that wait there. */
    private static final int LARGEST = 768 * 1024;

    private final Task task;

    LineIntake(Task task) {
        this.task = task;
    }

    @Override
    public void accept(Input input) {
        for (JobLine line : ForeignJson.values(input.value(), JobLine.class)) {
            byte[] stored = Stored.atMost(LARGEST, "line", Stored.encode(line));
            task.send(Topic.LINES_BY_JOB, line.id().key(), stored, input.time());
        }
    }

    /** A record that names its job but is wrong otherwise may have been the line that mattered. */
    @Override
    public void lost(Input input) {
        ForeignJson.remains(input.value()).stream()
                .flatMap(object -> jobOf(object).stream())
                .distinct()
                .forEach(job -> task.tell(job.key(), new Digest.Unreadable(), input.time()));
    }

    private static Optional<JobId> jobOf(JsonNode object) {
        try {
            return Optional.of(new JobId(
                    object.path("cluster").asText(JobLine.DEFAULT_CLUSTER),
                    object.path("job").asText(""),
                    object.path("submitted").asLong(),
                    object.path("attempt").asInt(),
                    null));
        } catch (IllegalArgumentException noName) {
            return Optional.empty();
        }
    }
}
