package io.jobsift.cli.query;

import io.jobsift.cli.common.ReportPrinter;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import io.jobsift.server.api.Overruling;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobsift overrule}. */
@Command(
        description = {
            "Put your own verdict in place of the computed one.",
            "The report keeps who did it, when, why, and what jobsift makes of the job."
        })
public final class OverruleCommand extends ApiCommand {
    private static final int STORED_BUT_NOT_SHOWN = 202;

    @Mixin
    private JobArgument job;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "VERDICT",
            description = "valid, suspect, invalid or unknown.")
    private @Nullable Verdict verdict;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why. Required with a verdict.")
    private @Nullable String reason;

    @Option(names = "--withdraw", description = "Go back to the computed verdict.")
    private boolean withdraw;

    @Option(names = "--json", description = "Print the changed report as one JSON object.")
    private boolean json;

    @Override
    int run(ApiClient api) throws ApiFailure {
        Overruling overruling = overruling();
        ApiPath target = ApiPath.ofJob(job.find(api, 0).report().key(), "/overrule");
        Optional<Report> changed = api.send(
                withdraw ? "DELETE" : "PUT",
                target,
                overruling,
                answer -> answer.getResponseCode() == STORED_BUT_NOT_SHOWN
                        ? Optional.empty()
                        : Optional.of(ApiClient.json(answer, JobArgument.REPORT)));
        changed.ifPresentOrElse(
                json ? Terminal::printJson : report -> ReportPrinter.print(report, Terminal.out()),
                () -> note("The decision is stored. The report will show it when the pipeline has caught up."));
        return 0;
    }

    private @Nullable Overruling overruling() {
        if (withdraw && verdict == null && reason == null) {
            return null;
        }
        if (withdraw || verdict == null || reason == null) {
            throw new UserError("Give a verdict and --reason TEXT, or --withdraw alone.");
        }
        return new Overruling(verdict, reason);
    }
}
