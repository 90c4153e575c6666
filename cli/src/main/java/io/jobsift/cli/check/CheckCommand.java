package io.jobsift.cli.check;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.cli.common.BaselineOption;
import io.jobsift.cli.common.ChecksOption;
import io.jobsift.cli.common.JobLogs;
import io.jobsift.cli.common.LogFile;
import io.jobsift.cli.common.LogFiles;
import io.jobsift.cli.common.ReportPrinter;
import io.jobsift.cli.common.RulesOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Say whether a job's result can be trusted, and what went wrong first.",
        footer = "%nExit status: 0 VALID, 10 SUSPECT, 20 INVALID, 30 UNKNOWN, 2 unreadable input.")
final class CheckCommand implements Callable<Integer> {
    private static final int UNREADABLE = 2;

    /** With {@code --each}, the status is that of the first of these that any job has. */
    private static final List<Integer> WORST_FIRST = List.of(UNREADABLE, 20, 10, 30, 40, 0);

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "The files or folders of one job, plain, .gz or .zst; - is stdin.")
    private List<Path> paths = List.of();

    @Option(
            names = "--exit-code",
            paramLabel = "N",
            description = "The job's exit status. Default: what the log or sacct says.")
    private @Nullable Integer exitCode;

    @Option(names = "--each", description = "Make every file a job of its own, and print a table.")
    private boolean each;

    @Option(names = "--json", description = "Print each report as one line of JSON.")
    private boolean json;

    @Mixin
    private BaselineOption baselineOption = new BaselineOption();

    @Mixin
    private RulesOption rules = new RulesOption();

    @Mixin
    private ChecksOption checks = new ChecksOption();

    @Override
    public Integer call() {
        Engine engine = rules.engine();
        Baseline baseline = baselineOption.baseline();
        List<LogFile> files = LogFiles.named(paths);
        if (each) {
            return checkEach(engine, baseline, files);
        }
        String job = paths.size() == 1 && files.size() > 1
                ? paths.get(0).toString()
                : files.get(0).name();
        Report report = check(engine, baseline, job, files);
        if (json) {
            Terminal.printJson(report);
        } else {
            ReportPrinter.print(report, Terminal.out());
        }
        return checks.exitStatus(report);
    }

    /** A file that cannot be read does not keep the others from being checked. */
    private int checkEach(Engine engine, @Nullable Baseline baseline, List<LogFile> files) {
        VerdictTable table = new VerdictTable(files);
        Set<Integer> statuses = new HashSet<>();
        for (LogFile file : files) {
            try {
                Report report = check(engine, baseline, file.name(), List.of(file));
                statuses.add(checks.exitStatus(report));
                if (json) {
                    Terminal.printJson(report);
                } else {
                    table.add(report);
                }
            } catch (UserError e) {
                statuses.add(UNREADABLE);
                Terminal.err().println(Terminal.safe(String.valueOf(e.getMessage())));
            }
            Terminal.out().flush();
        }
        table.end();
        return WORST_FIRST.stream().filter(statuses::contains).findFirst().orElseThrow();
    }

    private Report check(Engine engine, @Nullable Baseline baseline, String name, List<LogFile> files) {
        Optional<Accounting.Entry> entry = exitCode == null ? Accounting.lookUp(files) : Optional.empty();
        JobLogs logs = JobLogs.read(engine, files);
        JobId id = new JobId("local", name.substring(Math.max(0, name.length() - JobId.LONGEST_NAME)), 0, 0, null);
        boolean over = entry.map(Accounting.Entry::over).orElse(true);
        Ending ending = entry.map(Accounting.Entry::ending).orElse(Ending.ofExitCode(exitCode));
        JobFacts facts = new JobFacts(
                id,
                JobInfo.NONE,
                over ? JobState.ENDED : JobState.RUNNING,
                over,
                over ? ending : null,
                logs.missing(),
                baseline,
                List.of());
        return engine.judge(facts, logs.evidence());
    }
}
