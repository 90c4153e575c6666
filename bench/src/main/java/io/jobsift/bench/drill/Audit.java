package io.jobsift.bench.drill;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import io.jobsift.search.read.LogSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds what the cluster says against the truth. */
final class Audit {
    private static final Duration SETTLING = Duration.ofSeconds(90);

    private final Cluster cluster;
    private final List<String> differences = new ArrayList<>();

    private Audit(Cluster cluster) {
        this.cluster = cluster;
    }

    /** Returns each difference in words. A final report promises its lines, so those get no second look. */
    static List<String> of(Cluster cluster, List<Truth> truths) throws IOException, InterruptedException {
        Audit audit = new Audit(cluster);
        Patience.within(SETTLING, () -> audit.hasSettled(truths));
        List<Report> reports = cluster.api().reports();
        List<Incident> listed = cluster.api().incidents();
        for (Truth truth : truths) {
            List<Report> own = reportsOf(truth, reports);
            audit.expect(truth, "reports", 1, own.size());
            for (Report report : own) {
                audit.compareReport(truth, report);
                audit.compareOutput(truth, report.key());
            }
            long incidents = truth.deservesIncident() ? 1 : 0;
            audit.expect(truth, "incidents listed", incidents, incidentsOf(truth, listed));
            audit.expect(
                    truth,
                    "incidents told",
                    incidents,
                    incidentsOf(truth, cluster.webhook().heard()));
        }
        return audit.differences;
    }

    private boolean hasSettled(List<Truth> truths) throws IOException, InterruptedException {
        List<Report> reports = cluster.api().reports();
        List<Incident> listed = cluster.api().incidents();
        List<Incident> told = cluster.webhook().heard();
        return truths.stream()
                .allMatch(truth -> reportsOf(truth, reports).stream().anyMatch(Report::isFinal)
                        && (!truth.deservesIncident()
                                || (incidentsOf(truth, listed) > 0 && incidentsOf(truth, told) > 0)));
    }

    private void compareReport(Truth truth, Report report) {
        Report checked = truth.report();
        expect(truth, "final", true, report.isFinal());
        expect(truth, "verdict", checked.verdict(), report.verdict());
        expect(truth, "exit code", checked.exitCode(), report.exitCode());
        expect(truth, "lines", checked.lines(), report.lines());
        expect(truth, "missing", checked.missing(), report.missing());
        expect(truth, "cause", gist(checked.cause()), gist(report.cause()));
        expect(
                truth,
                "findings",
                checked.findings().stream().map(Audit::gist).toList(),
                report.findings().stream().map(Audit::gist).toList());
    }

    private void compareOutput(Truth truth, String key) throws IOException, InterruptedException {
        Map<String, Long> counted = new TreeMap<>();
        cluster.api().events(key).forEach(event -> counted.merge(event.template(), event.count(), Long::sum));
        expect(truth, "lines by template", truth.linesByTemplate(), counted);
        List<LogSource> sources = cluster.api().sources(key);
        expect(truth, "stored logs", truth.job().files().size(), sources.size());
        for (LogSource source : sources) {
            Path file = truth.job().node().output().resolve(source.label());
            byte[] written = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
            int difference = Arrays.mismatch(written, cluster.api().log(key, source));
            expect(truth, "first wrong byte of " + source.label(), -1, difference);
        }
    }

    private void expect(Truth truth, String what, @Nullable Object right, @Nullable Object found) {
        if (!Objects.equals(right, found)) {
            differences.add("job %s, %s: %s instead of %s".formatted(truth.job().id(), what, found, right));
        }
    }

    private static List<Report> reportsOf(Truth truth, List<Report> reports) {
        return reports.stream()
                .filter(report -> report.job().equals(truth.job().id()))
                .toList();
    }

    private static long incidentsOf(Truth truth, List<Incident> incidents) {
        return incidents.stream()
                .filter(incident -> incident.jobs().contains(truth.job().id()))
                .map(Incident::id)
                .distinct()
                .count();
    }

    /** {@code check} names a source by the path that it was given. */
    private static String gist(@Nullable Finding finding) {
        if (finding == null) {
            return "none";
        }
        String source = requireNonNullElse(finding.source(), "");
        return "%s at %s:%s, %d times"
                .formatted(
                        finding.rule(), source.substring(source.lastIndexOf('/') + 1), finding.line(), finding.count());
    }
}
