package io.jobsift.cli.stack;

import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.settings.Configuration;
import io.jobsift.stack.roles.Lifetime;
import io.jobsift.stack.roles.LoggingSetup;
import io.jobsift.stack.roles.RoleProcess;
import io.jobsift.stack.settings.Backends;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** One role in a process of its own, until SIGTERM. */
abstract class RoleCommand implements Callable<Integer> {
    @Mixin
    private RoleOptions.Metrics metrics = new RoleOptions.Metrics();

    @Mixin
    private KafkaOption kafka = new KafkaOption();

    @Override
    public final Integer call() throws IOException, InterruptedException {
        LoggingSetup.toStderr();
        Backends backends = new Backends(withOptions(metrics.over(kafka.configuration())), kafka.home());
        return Lifetime.run(lifetime -> {
            RoleProcess process = new RoleProcess(backends, lifetime);
            process.serveMetrics().ifPresent(url -> say("Metrics are at " + url + "/metrics"));
            say(start(process));
            process.supervise(RoleCommand::warn);
        });
    }

    /** The configuration under the role's own options. */
    abstract Configuration withOptions(Configuration configuration);

    /** Returns a sentence that says what runs. */
    abstract String start(RoleProcess process) throws IOException, InterruptedException;

    static void say(String line) {
        Terminal.out().println(Terminal.safe(line));
        Terminal.out().flush();
    }

    static void warn(String line) {
        Terminal.err().println(Terminal.safe(line));
    }
}
