package io.jobsift.cli.gate;

import io.jobsift.analysis.Engine;
import io.jobsift.config.Units;
import io.jobsift.config.UserError;
import io.jobsift.ingest.run.Supervisor;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.JobId;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which {@code run} may do more than watch. */
public final class GateOptions {
    @Option(
            names = "--gate",
            description = "Exit with the verdict's status, and print the report on stderr unless it is VALID.")
    private boolean gate;

    @Option(
            names = "--stop",
            description = "Stop the command, and exit with 20, after a fatal finding that no work follows.")
    private boolean stop;

    @Option(names = "--grace", paramLabel = "TIME", description = "How long --stop waits for work. Default: 60s.")
    private @Nullable String grace;

    @Option(
            names = "--stop-after-silence",
            paramLabel = "TIME",
            description = "Stop the command, and exit with 20, when it has printed nothing for so long, such as 30m.")
    private @Nullable String silence;

    /** Throws {@link UserError}, before the command has started, if the rules or the baseline cannot be read. */
    public Supervisor supervisor(JobId job, Supplier<Engine> engine, Supplier<@Nullable Baseline> baseline) {
        if (grace != null && !stop) {
            throw new UserError("--grace is how long --stop waits. Add --stop, or leave it out.");
        }
        if (!gate && !stop && silence == null) {
            return Supervisor.NONE;
        }
        return new Watchdog(
                gate || stop ? new LiveJudge(engine.get(), job, gate ? baseline.get() : null) : null,
                gate,
                stop ? duration("--grace", grace == null ? "60s" : grace) : null,
                silence == null ? null : duration("--stop-after-silence", silence));
    }

    private static Duration duration(String option, String text) {
        try {
            return Units.duration(text);
        } catch (IllegalArgumentException e) {
            throw new UserError(option + " needs " + e.getMessage() + ", not " + text + ".", e);
        }
    }
}
