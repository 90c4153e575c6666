package io.jobsift.cli.check;

import io.jobsift.cli.common.BaselineOption;
import io.jobsift.cli.common.ChecksOption;
import io.jobsift.cli.common.LogFile;
import io.jobsift.cli.common.LogFiles;
import io.jobsift.cli.common.ReportPrinter;
import io.jobsift.cli.common.RulesOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Report;
import java.nio.file.Path;
import java.util.List;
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
    @Parameters(
            arity = "0..*",
            paramLabel = "PATH",
            description = "The files or folders of one job, plain or packed; - is stdin.")
    private List<Path> paths = List.of();

    @Option(
            names = "--job",
            paramLabel = "ID",
            description = "Instead of PATH, a Slurm job or array. Slurm tells its files, steps and state.")
    private @Nullable String slurmJob;

    @Option(
            names = "--exit-code",
            paramLabel = "N",
            description = "The job's exit status. Default: what the log or sacct says.")
    private @Nullable Integer exitCode;

    @Option(names = "--each", description = "Make every log a job of its own, with its .err, and print a table.")
    private boolean each;

    @Option(names = "--arrays", description = "With --each, give one report for all tasks of a job array.")
    private boolean arrays;

    @Option(names = "--json", description = "Print each report as one line of JSON.")
    private boolean json;

    @Option(names = "--explain", description = "Also list every finding, with the reason why it counts as it does.")
    private boolean explain;

    @Mixin
    private BaselineOption baselineOption = new BaselineOption();

    @Mixin
    private RulesOption rules = new RulesOption();

    @Mixin
    private ChecksOption checks = new ChecksOption();

    @Override
    public Integer call() throws InterruptedException {
        if (slurmJob == null && paths.isEmpty()) {
            throw new UserError("Name the job's files (PATH), or a Slurm job with --job.");
        }
        if (slurmJob != null && (!paths.isEmpty() || each || exitCode != null)) {
            throw new UserError(
                    "--job asks Slurm for the files and the ending. Leave out PATH, --each and --exit-code.");
        }
        if (arrays && !each) {
            throw new UserError("--arrays gathers the jobs that --each finds. Add --each.");
        }
        FileJudge judge = new FileJudge(rules.engine(), baselineOption.baseline(), exitCode);
        if (slurmJob != null) {
            return print(new SlurmJobCheck(judge).check(slurmJob));
        }
        List<LogFile> files = LogFiles.named(paths);
        if (each && explain && !json) {
            throw new UserError(
                    "--explain is for one job. With --each, add --json: each finding has its reason in \"because\".");
        }
        if (each) {
            return new EachJob(judge, checks, json, arrays, files).check();
        }
        String job = paths.size() == 1 && files.size() > 1
                ? paths.get(0).toString()
                : files.get(0).name();
        return print(judge.oneJob(job, files));
    }

    /** Returns the exit status. */
    private int print(Report report) {
        if (json) {
            Terminal.printJson(report);
        } else {
            ReportPrinter.print(report, Terminal.out());
            if (explain) {
                ReportPrinter.explain(report, Terminal.out());
            }
        }
        return checks.exitStatus(report);
    }
}
