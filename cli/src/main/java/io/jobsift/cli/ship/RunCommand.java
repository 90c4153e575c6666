package io.jobsift.cli.ship;

import io.jobsift.cli.common.BaselineOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.cli.gate.GateOptions;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Keys;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.ThisHost;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.run.Allocation;
import io.jobsift.ingest.run.Launch;
import io.jobsift.ingest.run.Recording;
import io.jobsift.ingest.run.Supervisor;
import io.jobsift.ingest.slurm.SlurmStep;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.stack.settings.RuleFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobsift run}. */
@Command(
        description = "Run a command unchanged, and send a copy of its output and its exit status to the pipeline.",
        customSynopsis = "jobsift run [OPTIONS] -- COMMAND...",
        sortOptions = false,
        modelTransformer = RunCommand.CommandTakesTheRest.class)
public final class RunCommand implements Callable<Integer> {
    @Parameters(paramLabel = "COMMAND", arity = "1..*", description = "The program and its arguments.")
    private List<String> command = new ArrayList<>();

    @Option(
            names = "--job",
            paramLabel = "ID",
            description = "The job's id. Default: that of the Slurm, PBS, LSF or Flux job, else the program's name.")
    private @Nullable String job;

    @Option(names = "--name", paramLabel = "NAME", description = "The job's name. Default: the scheduler's.")
    private @Nullable String name;

    @Mixin
    private GateOptions gate = new GateOptions();

    @Mixin
    private BaselineOption baseline = new BaselineOption();

    @Mixin
    private ShipperOptions options = new ShipperOptions();

    @Override
    public Integer call() throws InterruptedException {
        if (job != null) {
            ShipperOptions.checkedName("--job", job);
        }
        Instant started = Instant.now();
        Supervisor supervisor = gate.supervisor(
                new JobId("local", id(Allocation.of(System.getenv())), 0, 0, null),
                () -> RuleFolders.engine(options.kafka().configuration().list(Keys.RULES)),
                baseline::baseline);
        return Launch.run(command, supervisor, () -> recording(started), ShipperOptions::say);
    }

    private String program() {
        return command.get(0).replaceFirst("(?s).*/", "");
    }

    private String id(Allocation allocation) {
        return Stream.of(job, allocation.job(), program())
                .filter(candidate ->
                        candidate != null && !candidate.isEmpty() && candidate.length() <= JobId.LONGEST_NAME)
                .findFirst()
                .orElse("run");
    }

    private Recording recording(Instant started) throws InterruptedException {
        Allocation allocation = Allocation.of(System.getenv());
        String id = id(allocation);
        JobId first = new JobId(options.cluster(), id, started.toEpochMilli(), 0, System.getProperty("user.name"));
        List<String> hosts = allocation.hosts().isEmpty() ? List.of(ThisHost.name()) : allocation.hosts();
        JobInfo info = new JobInfo(name == null ? allocation.name() : name, hosts, allocation.size(), null, started);
        // A job's stderr is the job's: only a person at a terminal is told how shipping went.
        Shipper shipper = options.openForRun(Terminal.stderrIsTerminal() ? ShipperOptions::say : _notice -> {});
        JobId attempt = SlurmStep.of(first, program(), System.getenv()).orElseGet(() -> attempt(shipper.home(), first));
        Service.sweep(shipper);
        return new Recording(shipper, attempt, info, readBaseline(shipper.redactor()));
    }

    private static JobId attempt(Path home, JobId first) {
        try {
            return CheckpointStore.ofOwner(home, first.cluster(), first.job(), first.owner(), ThisHost.name())
                    .addRun(first);
        } catch (IOException e) {
            // The submit time alone makes it a new attempt, and the latest.
            return first;
        }
    }

    private @Nullable Baseline readBaseline(Redactor redactor) {
        try {
            return baseline.redacted(redactor);
        } catch (UserError e) {
            ShipperOptions.say("jobsift goes on without a baseline. " + e.getMessage());
            return null;
        }
    }

    /** Everything from the program's name on is the command's, with or without {@code --}. */
    static final class CommandTakesTheRest implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            spec.parser().stopAtPositional(true);
            return spec;
        }
    }
}
