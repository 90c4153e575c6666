package io.jobsift.cli.stack;

import io.jobsift.config.settings.Configuration;
import io.jobsift.stack.roles.RoleProcess;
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
    String start(RoleProcess process) throws InterruptedException {
        return process.notifyReceivers();
    }
}
