package io.jobsift.cli.stack;

import io.jobsift.cli.common.UserError;
import io.jobsift.cli.config.Configuration;
import io.jobsift.schemas.Topic;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.indexer.Indexer;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift index}. */
@Command(name = "index", description = "Run an indexer, which copies from Kafka to OpenSearch. Start more to scale.")
public final class IndexCommand extends RoleCommand {
    @Mixin
    private RoleOptions.OpenSearch opensearch = new RoleOptions.OpenSearch();

    @Option(
            names = "--rebuild",
            description =
                    "Start from the oldest record that Kafka holds, to rebuild lost indices. Nothing is counted twice.")
    private boolean rebuild;

    @Override
    Configuration withOptions(Configuration configuration) {
        return opensearch.over(configuration);
    }

    @Override
    void start(Site site, Roles roles, Lifetime lifetime) throws InterruptedException {
        SearchAccess search = site.search();
        try (KafkaCluster cluster = new KafkaCluster(site.kafka(), Site.PATIENCE)) {
            cluster.requireTopics(List.of(Topic.LOGS, Topic.EVENTS, Topic.JOBS, Topic.INCIDENTS));
        }
        if (rebuild && !Indexer.rewind(site.kafka())) {
            throw new UserError(
                    "Cannot rebuild while another indexer runs. Stop them all, start this one, and then the others.");
        }
        roles.index(search);
        say("Indexing from " + site.kafka() + " into " + search + ".");
    }
}
