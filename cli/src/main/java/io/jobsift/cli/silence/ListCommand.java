package io.jobsift.cli.silence;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.cli.common.Terminal;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift silence list}. */
@Command(name = "list", description = "List the silences that hold, oldest first.")
final class ListCommand implements Callable<Integer> {
    @Option(names = "--all", description = "Also those that ended lately.")
    private boolean all;

    @Mixin
    private SilenceOptions silences = new SilenceOptions();

    @Override
    public Integer call() {
        List<Silence> shown = silences.store().read().stream()
                .filter(silence -> all || !silence.expiredAt(Instant.now()))
                .toList();
        shown.forEach(silences::print);
        if (shown.isEmpty()) {
            Terminal.err().println("Nothing is silenced.");
        }
        return 0;
    }
}
