package io.jobsift.stack.admin;

import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** How the topics are created. All have the same number of partitions, so that equal keys meet in one task. */
public record TopicPlan(int partitions, int replication, Duration retention) {
    public static final int LOCAL_PARTITIONS = 2;
    static final int SITE_PARTITIONS = 24;
    private static final int MOST_COPIES = 3;

    /** Deleted records leave the disk with their segment. */
    private static final int REPORT_SEGMENT_BYTES = 16 << 20;

    private static final Duration RETENTION = Duration.ofDays(7);

    public static TopicPlan of(Configuration configuration, int defaultPartitions, int brokers) {
        int replication = configuration.get(Keys.REPLICATION).orElse(Math.min(brokers, MOST_COPIES));
        if (replication > brokers) {
            throw configuration.refuse(
                    Keys.REPLICATION, "is " + replication + ", but Kafka has " + brokers + " broker(s).");
        }
        return new TopicPlan(
                configuration.get(Keys.PARTITIONS).orElse(defaultPartitions),
                replication,
                configuration.get(Keys.TOPIC_RETENTION).orElse(RETENTION));
    }

    Map<String, String> settings(Topic topic) {
        Map<String, String> settings = new HashMap<>();
        settings.put("retention.ms", Long.toString(retention.toMillis()));
        // One broker may be away, and no acknowledged record has only one copy if three are kept.
        settings.put("min.insync.replicas", Integer.toString(Math.max(1, replication - 1)));
        settings.putAll(topic.settings());
        if (topic.quotesReports()) {
            // Kafka's own retention would not do: compaction merges old records into segments with new ones.
            settings.put("retention.ms", "-1");
            settings.put("segment.bytes", Integer.toString(REPORT_SEGMENT_BYTES));
        }
        return settings;
    }
}
