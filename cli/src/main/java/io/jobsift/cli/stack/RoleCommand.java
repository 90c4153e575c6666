package io.jobsift.cli.stack;

import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.cli.config.Configuration;
import java.io.IOException;
import java.util.List;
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
        Logs.toStderr();
        Site site = new Site(withOptions(metrics.over(kafka.configuration())), kafka.access(), kafka.home());
        return Lifetime.run(lifetime -> {
            Monitor monitor = lifetime.add(new Monitor());
            monitor.listen(site.configuration()).ifPresent(url -> say("Metrics are at " + url + "/metrics"));
            start(site, new Roles(site.configuration(), site.kafka(), lifetime, monitor), lifetime);
            monitor.started();
            TroubleReporter reporter = TroubleReporter.toTerminal();
            while (true) {
                Thread.sleep(TroubleReporter.INTERVAL.toMillis());
                List<String> troubles = monitor.troubles();
                if (!lifetime.stopping()) {
                    reporter.see(troubles);
                }
            }
        });
    }

    /** The configuration under the role's own options. */
    abstract Configuration withOptions(Configuration configuration);

    abstract void start(Site site, Roles roles, Lifetime lifetime) throws IOException, InterruptedException;

    static void say(String line) {
        Terminal.out().println(Terminal.safe(line));
        Terminal.out().flush();
    }
}
