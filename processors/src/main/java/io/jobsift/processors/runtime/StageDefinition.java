package io.jobsift.processors.runtime;

import io.jobsift.schemas.Topic;
import java.util.List;
import java.util.function.Function;

/** A stage's place in the topology. A store's name is also that of its changelog. */
public record StageDefinition(
        String name, Topic input, List<String> stores, Function<Task, Stage> stage, List<Topic> outputs) {}
