package io.jobsift.cli.stack;

import io.jobsift.cli.config.Configuration;
import io.jobsift.cli.config.WebSettings;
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

    /** It does not wait for Kafka, without which everything but an overrule still works. */
    @Override
    void start(Site site, Roles roles, Lifetime lifetime) {
        say("Serving at " + roles.serve(WebSettings.of(site.configuration(), site.home()), site.search()));
    }
}
