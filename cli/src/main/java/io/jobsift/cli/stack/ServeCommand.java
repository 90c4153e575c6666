package io.jobsift.cli.stack;

import io.jobsift.config.settings.Configuration;
import io.jobsift.stack.roles.RoleProcess;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jobsift serve}. */
@Command(name = "serve", description = "Run a server of the pages and the API. Start more to scale.")
public final class ServeCommand extends RoleCommand {
    @Mixin
    private RoleOptions.Port port = new RoleOptions.Port();

    @Mixin
    private RoleOptions.OpenSearch opensearch = new RoleOptions.OpenSearch();

    @Override
    Configuration withOptions(Configuration configuration) {
        return opensearch.over(port.over(configuration));
    }

    @Override
    String start(RoleProcess process) {
        return process.serve();
    }
}
