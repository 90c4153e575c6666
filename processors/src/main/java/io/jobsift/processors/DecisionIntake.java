package io.jobsift.processors;

import io.jobsift.schemas.Decision;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;

/** Brings a person's decision to its job's partition. */
final class DecisionIntake implements Stage {
    private static final int LARGEST = 900 * 1024;

    private final Task task;

    DecisionIntake(Task task) {
        this.task = task;
    }

    @Override
    public void accept(Input input) {
        if (input.value().length == 0) {
            // A tombstone, with which a site tidies the compacted topic.
            return;
        }
        Decision decision = Json.read(Stored.atMost(LARGEST, "decision", input.value()), Decision.class);
        if (decision.schema() != Decision.SCHEMA) {
            throw new FormatException(
                    "Schema " + decision.schema() + " is unknown; this release reads " + Decision.SCHEMA);
        }
        String key = decision.report().id().key();
        if (!key.equals(decision.report().key()) || !key.equals(input.key())) {
            throw new FormatException("The record's key is not that of its report's job, which is " + key);
        }
        task.tell(
                key,
                new Digest.Decided(decision),
                Math.min(input.time(), task.context().currentSystemTimeMs()));
    }
}
