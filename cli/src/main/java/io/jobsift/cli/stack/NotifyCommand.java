package io.jobsift.cli.stack;

import io.jobsift.alerts.routing.Receiver;
import io.jobsift.cli.common.UserError;
import io.jobsift.cli.config.AlertSettings;
import io.jobsift.cli.config.Configuration;
import io.jobsift.schemas.Topic;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jobsift notify}. */
@Command(
        name = "notify",
        description = "Run a notifier, which delivers incidents to webhooks and Alertmanager. Start more to stand in.")
public final class NotifyCommand extends RoleCommand {
    @Mixin
    private RoleOptions.Receivers receivers = new RoleOptions.Receivers();

    @Override
    Configuration withOptions(Configuration configuration) {
        return receivers.over(configuration);
    }

    @Override
    void start(Site site, Roles roles, Lifetime lifetime) throws InterruptedException {
        List<Receiver> all = AlertSettings.of(site.configuration()).receivers();
        if (all.isEmpty()) {
            throw new UserError(
                    "There is nobody to notify. Pass --webhook or --alertmanager, or set alerts.receivers.");
        }
        try (KafkaCluster cluster = new KafkaCluster(site.kafka(), Site.PATIENCE)) {
            cluster.requireTopics(List.of(Topic.INCIDENTS, Topic.SILENCES));
        }
        roles.notifyReceivers();
        say("Notifying " + all.stream().map(Receiver::name).collect(Collectors.joining(", ")) + " from " + site.kafka()
                + ".");
    }
}
