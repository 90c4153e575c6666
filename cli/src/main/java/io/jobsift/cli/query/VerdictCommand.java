package io.jobsift.cli.query;

import io.jobsift.cli.common.ChecksOption;
import io.jobsift.cli.common.ReportPrinter;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Tasks;
import io.jobsift.schemas.Verdict;
import io.jobsift.server.api.Api;
import java.net.ConnectException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift verdict}. */
@Command(
        description = {
            "Print a shipped job's report.",
            "Exits with 0 for VALID, 10 for SUSPECT, 20 for INVALID and 30 for UNKNOWN."
        })
public final class VerdictCommand extends ApiCommand {
    /** Short, so that a proxy does not give up on a request and a killed command does not hold its place for long. */
    private static final long SECONDS_PER_REQUEST = 20;

    @Mixin
    private JobArgument job;

    @Mixin
    private ChecksOption checks;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "Wait up to this long for the job to appear and for its report to be final.")
    private int wait;

    @Option(names = "--json", description = "Print the report as one JSON object.")
    private boolean json;

    @Option(names = "--format", paramLabel = "FORM", description = "text, json, csv or junit.")
    private @Nullable OutputFormat format;

    @Option(
            names = "--rerun",
            description = "Print only the tasks of an array that are not VALID, as sbatch --array takes them.")
    private boolean rerun;

    @Override
    int run(ApiClient api) throws ApiFailure, InterruptedException {
        OutputFormat form = OutputFormat.chosen(format, json);
        if (wait < 0) {
            throw new UserError("--wait takes a number of seconds from 0.");
        }
        if (rerun && form != OutputFormat.TEXT) {
            throw new UserError("--rerun prints only a list of tasks. Leave out --json and --format.");
        }
        JobArgument.Found found = await(api);
        Report report = found.report();
        switch (form) {
            case TEXT -> {
                if (rerun) {
                    printRerun(report);
                } else {
                    ReportPrinter.print(report, Terminal.out());
                }
            }
            case JSON -> Terminal.printJson(report);
            case CSV, JUNIT ->
                ListOptions.download(api, ApiPath.of(form.exportOfJobs()).with("job", report.key()));
        }
        if (!found.current()) {
            note("The pipeline is behind or stopped, so what was shipped last may not be in this report.");
        } else if (wait > 0 && !report.isFinal()) {
            note("The report is not final after " + wait + " seconds.");
        }
        boolean unproven = wait > 0 && report.verdict() == Verdict.VALID && !(found.current() && report.isFinal());
        return unproven ? Verdict.UNKNOWN.exitStatus() : checks.exitStatus(report);
    }

    private void printRerun(Report report) {
        Tasks tasks = report.tasks();
        if (tasks == null) {
            throw new UserError("--rerun needs an array, such as 77 for the tasks 77_1 and 77_2, and " + report.job()
                    + " is none.");
        }
        Terminal.out().println(tasks.rerun());
        if (tasks.unfinished() > 0) {
            note("The list includes " + tasks.unfinished() + " that have not finished. --wait waits for them.");
        }
    }

    /** Once the server has answered, the wait outlasts a restart of it or of OpenSearch. */
    private JobArgument.Found await(ApiClient api) throws ApiFailure, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(wait);
        long patience = SECONDS_PER_REQUEST;
        for (boolean first = true; ; first = false) {
            long asked = System.nanoTime();
            try {
                JobArgument.Found found = job.find(api, Math.min(patience, secondsUntil(deadline)));
                if ((found.current() && found.report().isFinal()) || secondsUntil(deadline) == 0) {
                    return found;
                }
                // Each request catches up afresh, so a long backlog needs a long request.
                patience = found.current() ? SECONDS_PER_REQUEST : Math.min(2 * patience, Api.LONGEST_WAIT_SECONDS);
            } catch (ApiFailure e) {
                boolean neverThere =
                        first && e.status() == ApiFailure.NO_ANSWER && e.getCause() instanceof ConnectException;
                if (neverThere || !(e.mayPass() || e.status() == 404) || secondsUntil(deadline) == 0) {
                    throw e;
                }
            }
            TimeUnit.NANOSECONDS.sleep(asked + TimeUnit.SECONDS.toNanos(1) - System.nanoTime());
        }
    }

    private static long secondsUntil(long deadline) {
        return Math.max(0, Math.round((deadline - System.nanoTime()) / 1e9));
    }
}
