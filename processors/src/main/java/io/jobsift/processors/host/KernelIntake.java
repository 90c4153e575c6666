package io.jobsift.processors.host;

import io.jobsift.processors.message.HostUpdate;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.ForeignJson;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Text;
import io.jobsift.protocol.ShipmentValidator;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.time.Instant;

/** Makes an event of every kernel line. It passes on the few that could bear on a job, keyed alike whoever shipped them. */
public final class KernelIntake implements Stage {
    private static final int LONGEST_TEXT = 1000;
    private static final Duration CLOCK_TOLERANCE = Duration.ofSeconds(1);

    private final Task task;
    private final KernelEvents events;

    public KernelIntake(Task task) {
        this.task = task;
        events = new KernelEvents(task);
    }

    @Override
    public void accept(Input input) {
        ForeignJson.values(input.value(), HostMessage.class).forEach(message -> pass(message, input));
    }

    @Override
    public boolean takesUnredacted() {
        return true;
    }

    private void pass(HostMessage message, Input input) {
        if (message.schema() != HostMessage.SCHEMA) {
            throw new FormatException(
                    "Schema " + message.schema() + " is unknown; this release reads " + HostMessage.SCHEMA);
        }
        ShipmentValidator.checkName("cluster", message.cluster());
        ShipmentValidator.checkName("host", message.host());
        String text = Text.cut(task.redactor().redact(message.text()), LONGEST_TEXT);
        // A line from the future would be held against whichever job runs there later.
        Instant taken = Instant.ofEpochMilli(input.time());
        Instant time = message.time().isAfter(taken.plus(CLOCK_TOLERANCE)) ? taken : message.time();
        HostMessage kept = new HostMessage(HostMessage.SCHEMA, message.cluster(), message.host(), time, text);
        events.said(kept, input.time());
        if (!task.engine().bearsOnJobs(text)) {
            return;
        }
        HostUpdate said = new HostUpdate.Said(kept);
        task.send(Topic.BY_HOST, HostUpdate.keyOf(message.cluster(), message.host()), Codec.encode(said), input.time());
        task.commitSoon();
    }
}
