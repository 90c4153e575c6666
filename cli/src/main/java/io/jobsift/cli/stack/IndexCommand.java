package io.jobsift.cli.stack;

import io.jobsift.config.settings.Configuration;
import io.jobsift.stack.roles.RoleProcess;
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
    String start(RoleProcess process) throws InterruptedException {
        return process.index(rebuild);
    }
}
