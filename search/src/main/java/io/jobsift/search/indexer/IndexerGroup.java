package io.jobsift.search.indexer;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Topic;
import io.jobsift.search.client.Index;
import java.util.List;
import java.util.Map;

/** The indexer's consumer groups. They are two so that a report can wait for its job's lines while those flow on. */
enum IndexerGroup {
    LINES("jobsift.indexer.lines", Map.of(Topic.LOGS, Index.LOGS, Topic.EVENTS, Index.EVENTS)),
    REPORTS("jobsift.indexer.reports", Map.of(Topic.JOBS, Index.JOBS, Topic.INCIDENTS, Index.INCIDENTS));

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<Topic, Index> indices;

    IndexerGroup(String id, Map<Topic, Index> indices) {
        this.id = id;
        this.indices = indices;
    }

    String id() {
        return id;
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
