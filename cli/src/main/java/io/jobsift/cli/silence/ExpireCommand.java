package io.jobsift.cli.silence;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.config.UserError;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code jobsift silence expire}. */
@Command(name = "expire", description = "End a silence now. What it held back and still fires is then delivered.")
final class ExpireCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "As \"jobsift silence list\" shows it.")
    private String id = "";

    @Mixin
    private SilenceOptions silences = new SilenceOptions();

    @Override
    public Integer call() throws InterruptedException {
        Silence ended = silences.read().stream()
                .filter(silence -> silence.id().equals(id))
                .findFirst()
                .orElseThrow(() ->
                        new UserError("There is no silence " + id + ". \"jobsift silence list\" shows their ids."))
                .endedAt(Instant.now());
        silences.write(ended);
        silences.print(ended);
        return 0;
    }
}
