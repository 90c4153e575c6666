package io.jobsift.processors.job;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;

/** Brings a person's decision to its job's partition. */
public final class DecisionIntake implements Stage {
    private static final int LARGEST = 900 * 1024;

    private final Task task;

    public DecisionIntake(Task task) {
        this.task = task;
    }

    @Override
    public void accept(Input input) {
        if (input.value().length == 0) {
            // A tombstone, with which a site tidies the compacted topic.
            return;
        }
        Decision decision = Json.read(Codec.atMost(LARGEST, "decision", input.value()), Decision.class);
        if (decision.schema() != Decision.SCHEMA) {
            throw new FormatException(
                    "Schema " + decision.schema() + " is unknown; this release reads " + Decision.SCHEMA);
        }
        String key = decision.report().id().key();
        if (!key.equals(decision.report().key()) || !key.equals(input.key())) {
            throw new FormatException("The record's key is not that of its report's job, which is " + key);
        }
        new Digest.Decided(decision).send(task, decision.report().id().address(), Math.min(input.time(), task.now()));
        task.commitSoon();
    }
}
