package io.jobsift.cli.common;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.Engine;
import io.jobsift.protocol.redact.RedactedInput;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Baseline;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** An earlier run to compare a job with. */
public final class BaselineOption {
    @Option(names = "--baseline", paramLabel = "OLD", description = "The log of an earlier, good run to compare with.")
    private @Nullable Path log;

    /** Null without the option, in which case no rules are loaded. */
    public @Nullable Baseline baseline() {
        return read(UnaryOperator.identity());
    }

    /** For a shipper: its messages leave this machine, and are compared with lines that were redacted too. */
    public @Nullable Baseline redacted(Redactor redactor) {
        return read(text -> new RedactedInput(text, redactor));
    }

    private @Nullable Baseline read(UnaryOperator<InputStream> filter) {
        if (log == null) {
            return null;
        }
        Engine engine = Engine.builtIn();
        String name = requireNonNullElse(log.getFileName(), log).toString();
        return engine.baseline(
                name, JobLogs.read(engine, LogFiles.named(List.of(log)), filter).evidence());
    }
}
