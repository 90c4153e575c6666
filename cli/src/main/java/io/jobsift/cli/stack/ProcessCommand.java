package io.jobsift.cli.stack;

import io.jobsift.analysis.Engine;
import io.jobsift.cli.config.Configuration;
import io.jobsift.cli.config.ProcessSettings;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jobsift process}. */
@Command(
        name = "process",
        description = "Run a processor, which turns shipped output into reports and incidents. Start more to scale.")
public final class ProcessCommand extends RoleCommand {
    @Mixin
    private RoleOptions.Rules rules = new RoleOptions.Rules();

    @Override
    Configuration withOptions(Configuration configuration) {
        return rules.over(configuration);
    }

    @Override
    void start(Site site, Roles roles, Lifetime lifetime) throws IOException, InterruptedException {
        Claim claim = lifetime.add(firstFreeFolder(site.home().resolve("process")));
        claim.takeTemporaryFiles();
        Engine engine = ProcessSettings.engine(site.configuration());
        int replication;
        try (KafkaCluster cluster = new KafkaCluster(site.kafka(), Site.PATIENCE)) {
            replication = cluster.requireTopics(List.of(Topic.CHUNKS, Topic.JOBS));
        }
        roles.process(engine, claim.folder().resolve("streams"), replication);
        say("Processing from " + site.kafka() + " with state in " + claim.folder() + ".");
    }

    /** Several processors may share a home, and one that restarts finds state that it need not restore. */
    private static Claim firstFreeFolder(Path parent) {
        for (int number = 1; ; number++) {
            Optional<Claim> claim = Claim.of(parent.resolve(Integer.toString(number)));
            if (claim.isPresent()) {
                return claim.get();
            }
        }
    }
}
