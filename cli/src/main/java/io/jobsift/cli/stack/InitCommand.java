package io.jobsift.cli.stack;

import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.cli.common.UserError;
import io.jobsift.cli.config.Keys;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.search.indexer.Indexer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jobsift init}. */
@Command(name = "init", description = "Create the topics and the index templates. Safe to repeat.")
public final class InitCommand implements Callable<Integer> {
    @Mixin
    private RoleOptions.OpenSearch opensearch = new RoleOptions.OpenSearch();

    @Mixin
    private KafkaOption kafka = new KafkaOption();

    @Override
    public Integer call() throws InterruptedException {
        Site site = new Site(opensearch.over(kafka.configuration()), kafka.access(), kafka.home());
        SearchAccess search = site.search();
        createTopics(site);
        try {
            Indexer.installTemplates(search);
        } catch (SearchUnavailableException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
        Terminal.out().println(Terminal.safe("The index templates at " + search + " are current."));
        return 0;
    }

    private static void createTopics(Site site) throws InterruptedException {
        try (KafkaCluster cluster = new KafkaCluster(site.kafka(), Site.PATIENCE)) {
            Optional<Integer> fixed = cluster.partitions();
            TopicPlan plan =
                    TopicPlan.of(site.configuration(), fixed.orElse(TopicPlan.SITE_PARTITIONS), cluster.brokers());
            if (fixed.isPresent() && fixed.get() != plan.partitions()) {
                throw site.configuration()
                        .refuse(
                                Keys.PARTITIONS,
                                "is " + plan.partitions() + ", but the topics have " + fixed.get()
                                        + " and the count cannot change. Set it to " + fixed.get() + ".");
            }
            List<String> created = cluster.createTopics(plan);
            Terminal.out()
                    .println(
                            created.isEmpty()
                                    ? "All topics are already at " + site.kafka() + "."
                                    : "Created %d topics at %s (partitions: %d, copies: %d)."
                                            .formatted(
                                                    created.size(),
                                                    site.kafka(),
                                                    plan.partitions(),
                                                    plan.replication()));
        }
    }
}
