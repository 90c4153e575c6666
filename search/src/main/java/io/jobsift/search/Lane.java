package io.jobsift.search;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Topic;
import java.util.List;
import java.util.Map;

/** The indexer's consumer groups. They are two so that a report can wait for its job's lines while those flow on. */
enum Lane {
    LINES("jobsift.indexer.lines", Map.of(Topic.LOGS, Index.LOGS, Topic.EVENTS, Index.EVENTS)),
    REPORTS("jobsift.indexer.reports", Map.of(Topic.JOBS, Index.JOBS, Topic.INCIDENTS, Index.INCIDENTS));

    private final String group;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<Topic, Index> indices;

    Lane(String group, Map<Topic, Index> indices) {
        this.group = group;
        this.indices = indices;
    }

    String group() {
        return group;
    }

    List<String> topicNames() {
        return indices.keySet().stream().map(Topic::topicName).toList();
    }

    Topic topic(String name) {
        return indices.keySet().stream()
                .filter(topic -> topic.topicName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Index index(Topic topic) {
        return requireNonNull(indices.get(topic));
    }
}
