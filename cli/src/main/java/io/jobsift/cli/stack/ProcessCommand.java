package io.jobsift.cli.stack;

import io.jobsift.config.settings.Configuration;
import io.jobsift.stack.roles.RoleProcess;
import java.io.IOException;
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
    String start(RoleProcess process) throws IOException, InterruptedException {
        return process.process();
    }
}
