package io.jobsift.cli.stack;

import io.jobsift.cli.common.ConfigOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Endpoints;
import io.jobsift.server.access.TokenStore;
import io.jobsift.stack.embedded.LocalStack;
import io.jobsift.stack.roles.Lifetime;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** What {@code up} and {@code demo} share. */
abstract class StackCommand implements Callable<Integer> {
    @Mixin
    private RoleOptions.Port port = new RoleOptions.Port();

    @Mixin
    private RoleOptions.Receivers receivers = new RoleOptions.Receivers();

    @Mixin
    private RoleOptions.Rules rules = new RoleOptions.Rules();

    @Mixin
    private RoleOptions.Metrics metrics = new RoleOptions.Metrics();

    @Mixin
    private ConfigOption config = new ConfigOption();

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Configuration configuration = metrics.over(rules.over(receivers.over(port.over(config.readOwn()))));
        return Lifetime.run(lifetime -> {
            LocalStack stack = LocalStack.in(config.home(), lifetime, RoleCommand::warn);
            use(stack.start(configuration), lifetime);
            Terminal.out().flush();
            stack.supervise();
        });
    }

    /** Runs once, when the stack is ready. */
    abstract void use(LocalStack.Ready stack, Lifetime lifetime) throws IOException, InterruptedException;

    static void announce(LocalStack.Ready stack) {
        Endpoints endpoints = stack.endpoints();
        Terminal.out().printf("jobsift is ready. Stop it with Ctrl-C.%n%n");
        // A pipe or a file is likely to be a log that others read.
        if (Terminal.stdoutIsTerminal()) {
            row("Pages", TokenStore.link(endpoints.api(), endpoints.token()));
        } else {
            row("Pages", endpoints.api());
            row("Token", "in " + stack.tokenFile());
        }
        row("Kafka", endpoints.kafka());
        row("OpenSearch", endpoints.opensearch());
        stack.metrics().ifPresent(url -> row("Metrics", url + "/metrics"));
        row("Log", stack.log().toString());
    }

    private static void row(String name, String value) {
        Terminal.out().printf("  %-12s%s%n", name, Terminal.safe(value));
    }
}
