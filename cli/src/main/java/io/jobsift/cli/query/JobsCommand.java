package io.jobsift.cli.query;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.cli.common.Terminal;
import io.jobsift.schemas.Check;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import io.jobsift.search.client.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift jobs}. */
@Command(description = "List shipped jobs with their verdicts, newest first, or export them.")
public final class JobsCommand extends ApiCommand {
    private static final TypeReference<Page<Report>> REPORTS = new TypeReference<>() {};

    @Mixin
    private ListOptions list;

    @Option(
            names = "--verdict",
            paramLabel = "VERDICT",
            description = "Only these, such as invalid,suspect. May be repeated.")
    private List<String> verdicts = new ArrayList<>();

    @Option(names = "--state", paramLabel = "STATE", description = "Only running, ended or lost ones.")
    private @Nullable String state;

    @Option(names = "--job", paramLabel = "ID", description = "Only this id or name; * stands for anything.")
    private @Nullable String job;

    @Option(names = "--owner", paramLabel = "USER", description = "Only this user's.")
    private @Nullable String owner;

    @Option(names = "--cluster", paramLabel = "NAME", description = "Only this cluster's.")
    private @Nullable String cluster;

    @Option(names = "--host", paramLabel = "HOST", description = "Only those that ran or failed on this host.")
    private @Nullable String host;

    @Option(names = "--kind", paramLabel = "KIND", description = "Only this kind of cause, such as gpu-memory.")
    private @Nullable String kind;

    @Option(names = "--rule", paramLabel = "ID", description = "Only those whose cause this rule found.")
    private @Nullable String rule;

    @Option(names = "--incident", paramLabel = "ID", description = "Only the jobs of this incident.")
    private @Nullable String incident;

    @Option(names = "--json", description = "Print each report as a JSON object on a line.")
    private boolean json;

    @Option(names = "--format", paramLabel = "FORM", description = "text, json, csv or junit.")
    private @Nullable OutputFormat format;

    @Override
    int run(ApiClient api) throws ApiFailure {
        OutputFormat form = OutputFormat.chosen(format, json);
        ApiPath jobs = ApiPath.of("/jobs")
                .with("verdict", String.join(",", verdicts))
                .with("state", state)
                .with("job", job)
                .with("owner", owner)
                .with("cluster", cluster)
                .with("host", host)
                .with("kind", kind)
                .with("rule", rule)
                .with("incident", incident);
        if (form.isExport()) {
            list.export(api, jobs.at(form.exportOfJobs()));
            return 0;
        }
        TextTable table = new TextTable("VERDICT", "JOB", "OWNER", "STATE", "AGE", "SUMMARY");
        long total = list.read(
                jobs,
                page -> api.get(page, REPORTS),
                form == OutputFormat.JSON ? Terminal::printJson : report -> add(report, table));
        table.print(Terminal.out());
        list.explain(total);
        if (total == 0 && form == OutputFormat.TEXT) {
            note("No jobs were found. \"jobsift ship\" and \"jobsift run\" send them.");
        }
        return 0;
    }

    private static void add(Report report, TextTable table) {
        Timing timing = report.timing();
        String marks = (report.overrule() == null ? "" : "(overruled) ")
                + (report.checks().stream().anyMatch(check -> check.status() == Check.Status.FAIL)
                        ? "(check failed) "
                        : "");
        table.add(
                report.verdict(),
                report.attempt() == 0 ? report.job() : report.job() + " (attempt " + report.attempt() + ")",
                report.owner(),
                report.state().label(),
                timing == null ? null : TextTable.age(timing.seen()),
                marks + report.summary());
    }
}
