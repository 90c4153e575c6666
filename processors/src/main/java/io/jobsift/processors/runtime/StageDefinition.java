package io.jobsift.processors.runtime;

import io.jobsift.schemas.Topic;
import java.util.List;
import java.util.function.Function;

/** A stage's place in the topology. Its name is also that of its store, and so of its changelog. */
public record StageDefinition(
        String name, Topic input, boolean stateful, Function<Task, Stage> stage, List<Topic> outputs) {}
