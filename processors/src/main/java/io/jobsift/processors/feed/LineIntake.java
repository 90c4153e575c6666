package io.jobsift.processors.feed;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.ForeignJson;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Topic;
import java.util.Optional;

/** Brings other shippers' lines to their job's partition, whatever key and partitioner they were sent with. */
public final class LineIntake implements Stage {
    /** Its feed must have room for it beside the lines that wait there. */
    private static final int LARGEST = 768 * 1024;

    private final Task task;

    public LineIntake(Task task) {
        this.task = task;
    }

    @Override
    public void accept(Input input) {
        for (JobLine line : ForeignJson.values(input.value(), JobLine.class)) {
            byte[] stored = Codec.atMost(LARGEST, "line", Codec.encode(redacted(line)));
            task.send(Topic.LINES_BY_JOB, line.id().address(), stored, input.time());
        }
        task.commitSoon();
    }

    /** A record that names its job but is wrong otherwise may have been the line that mattered. */
    @Override
    public void lost(Input input) {
        ForeignJson.remains(input.value()).stream()
                .flatMap(object -> jobOf(object).stream())
                .distinct()
                .forEach(job -> new Digest.Unreadable().send(task, job.address(), input.time()));
    }

    @Override
    public boolean takesUnredacted() {
        return true;
    }

    /** What needs the lines before it, such as a private key, is left to the feed. */
    private JobLine redacted(JobLine line) {
        return line.text() == null ? line : line.withText(task.redactor().redact(line.text()));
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
