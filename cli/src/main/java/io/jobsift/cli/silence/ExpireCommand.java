package io.jobsift.cli.silence;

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
        silences.print(silences.store().end(id));
        return 0;
    }
}
