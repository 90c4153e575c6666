package io.jobsift.cli.check;

import io.jobsift.cli.common.Colour;
import io.jobsift.cli.common.LogFile;
import io.jobsift.cli.common.Terminal;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One row for each job, printed as it is known, and a count of the verdicts. */
final class VerdictTable {
    private static final int WIDEST_NAME = 48;

    private final String format;
    private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);

    VerdictTable(List<LogFile> files) {
        int width = files.stream().mapToInt(file -> file.name().length()).max().orElse(0);
        format = "%s  %-" + Math.max(3, Math.min(WIDEST_NAME, width)) + "s  %-12s  %7s  %s%n";
    }

    void add(Report report) {
        if (counts.isEmpty()) {
            Terminal.out().printf(format, "VERDICT", "JOB", "CAUSE", "LINE", "SUMMARY");
        }
        counts.merge(report.verdict(), 1, Integer::sum);
        Optional<Finding> cause = Optional.ofNullable(report.cause());
        Terminal.out()
                .printf(
                        format,
                        Colour.of(report.verdict()).paint("%-7s".formatted(report.verdict())),
                        Terminal.safe(report.job()),
                        cause.map(Finding::kind).map(CauseKind::label).orElse("-"),
                        cause.map(Finding::line).map(String::valueOf).orElse("-"),
                        Terminal.safe(report.summary()));
    }

    void end() {
        if (!counts.isEmpty()) {
            Terminal.out().println();
            Terminal.out()
                    .println(counts.entrySet().stream()
                            .map(count -> count.getValue() + " " + count.getKey())
                            .collect(Collectors.joining(", ")));
        }
    }
}
