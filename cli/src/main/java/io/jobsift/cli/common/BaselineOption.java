package io.jobsift.cli.common;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.Engine;
import io.jobsift.schemas.Baseline;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** An earlier run to compare a job with. */
public final class BaselineOption {
    @Option(names = "--baseline", paramLabel = "OLD", description = "The log of an earlier, good run to compare with.")
    private @Nullable Path log;

    /** Null without the option, in which case no rules are loaded. */
    public @Nullable Baseline baseline() {
        if (log == null) {
            return null;
        }
        Engine engine = Engine.builtIn();
        String name = requireNonNullElse(log.getFileName(), log).toString();
        return engine.baseline(
                name, JobLogs.read(engine, LogFiles.named(List.of(log))).evidence());
    }
}
