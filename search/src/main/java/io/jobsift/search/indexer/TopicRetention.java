package io.jobsift.search.indexer;

import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deletes reports and decisions from Kafka when they are past the retention of reports, as they quote logs. */
final class TopicRetention {
    private static final Logger LOG = LoggerFactory.getLogger(TopicRetention.class);
    private static final List<String> TOPICS = Stream.of(Topic.values())
            .filter(Topic::quotesReports)
            .map(Topic::topicName)
            .toList();

    private TopicRetention() {}

    /** A refusal holds up nothing else, and the next call tries again. */
    static void enforce(KafkaAccess kafka, Retention retention, Instant now) {
        try (GroupOffsets offsets = new GroupOffsets(kafka)) {
            offsets.deleteBefore(TOPICS, now.minus(retention.reports()));
        } catch (InterruptException e) {
            throw e;
        } catch (KafkaException e) {
            LOG.warn(
                    "Cannot delete old reports from {} ({}). Run \"jobsift init\", and let this login delete from them.",
                    TOPICS,
                    e.getMessage());
        }
    }
}
