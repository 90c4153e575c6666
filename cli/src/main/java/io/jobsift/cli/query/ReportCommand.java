package io.jobsift.cli.query;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.cli.common.Terminal;
import io.jobsift.search.read.LossReport;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift report}. */
@Command(
        description = {
            "Say what INVALID and SUSPECT jobs cost in node-hours: in all, by cause, by owner and by host.",
            "Without --since or --until it covers the last 7 days."
        })
public final class ReportCommand extends ApiCommand {
    private static final TypeReference<LossReport> REPORT = new TypeReference<>() {};

    @Mixin
    private TimeOptions time;

    @Option(names = "--json", description = "Print the report as a JSON object.")
    private boolean json;

    @Override
    int run(ApiClient api) throws ApiFailure {
        ApiPath path = ApiPath.of("/fleet/report");
        LossReport report = api.get(time.isOpen() ? path.with("since", "7d") : time.limit(path), REPORT);
        if (json) {
            Terminal.printJson(report);
        } else {
            print(report);
        }
        time.explain(report.all().jobs());
        return 0;
    }

    private static void print(LossReport report) {
        LossReport.Cost lost = report.lost();
        LossReport.Cost all = report.all();
        Terminal.out()
                .printf(
                        Locale.ROOT,
                        "%s of %s node-hours (%.0f%%) went to INVALID and SUSPECT jobs: %,d of %,d.%n",
                        hours(lost.nodeHours()),
                        hours(all.nodeHours()),
                        all.nodeHours() == 0 ? 0 : 100 * lost.nodeHours() / all.nodeHours(),
                        lost.jobs(),
                        all.jobs());
        table(
                "CAUSE",
                report.causes().stream()
                        .map(cause -> new LossReport.Share(
                                cause.title() + " (" + cause.rule() + ")", cause.jobs(), cause.nodeHours()))
                        .toList());
        table("OWNER", report.owners());
        table("HOST THAT THE CAUSE NAMES", report.hosts());
        table(
                "FAILURE THAT NO RULE EXPLAINS",
                report.unexplained().stream()
                        .map(failure -> new LossReport.Share(
                                failure.text() + " (job " + failure.job() + ")", failure.jobs(), failure.nodeHours()))
                        .toList());
    }

    private static void table(String heading, List<LossReport.Share> shares) {
        if (!shares.isEmpty()) {
            TextTable table = new TextTable("NODE-HOURS", "JOBS", heading);
            shares.forEach(share -> table.add(hours(share.nodeHours()), share.jobs(), share.name()));
            Terminal.out().println();
            table.print(Terminal.out());
        }
    }

    private static String hours(double hours) {
        return String.format(Locale.ROOT, "%,.1f", hours);
    }
}
