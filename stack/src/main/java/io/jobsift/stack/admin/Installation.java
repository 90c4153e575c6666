package io.jobsift.stack.admin;

import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.search.indexer.Indexer;
import java.util.List;
import java.util.Optional;

/** What {@code jobsift init} does. Each step is safe to repeat. */
public final class Installation {
    private Installation() {}

    /** Returns a sentence that says what was done. */
    public static String createTopics(Configuration configuration, KafkaAccess kafka) throws InterruptedException {
        try (KafkaCluster cluster = new KafkaCluster(kafka)) {
            Optional<Integer> fixed = cluster.partitions();
            TopicPlan plan = TopicPlan.of(configuration, fixed.orElse(TopicPlan.SITE_PARTITIONS), cluster.brokers());
            if (fixed.isPresent() && fixed.get() != plan.partitions()) {
                throw configuration.refuse(
                        Keys.PARTITIONS,
                        "is " + plan.partitions() + ", but the topics have " + fixed.get()
                                + " and the count cannot change. Set it to " + fixed.get() + ".");
            }
            List<String> created = cluster.createTopics(plan);
            return created.isEmpty()
                    ? "All topics are already at " + kafka + "."
                    : "Created %d topics at %s (partitions: %d, copies: %d)."
                            .formatted(created.size(), kafka, plan.partitions(), plan.replication());
        }
    }

    public static void installTemplates(SearchAccess search) {
        try {
            Indexer.installTemplates(search);
        } catch (SearchUnavailableException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }
}
