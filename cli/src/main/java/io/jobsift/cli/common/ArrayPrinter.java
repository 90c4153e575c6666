package io.jobsift.cli.common;

import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Tasks;
import java.io.PrintStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An array's report for a person: each cause with one task as its example, and what to rerun. */
final class ArrayPrinter {
    private static final int LONGEST_LIST = 60;
    private static final int LONGEST_QUOTE = 100;

    private final PrintStream out;

    private ArrayPrinter(PrintStream out) {
        this.out = out;
    }

    static void print(Report report, Tasks tasks, PrintStream out) {
        ArrayPrinter printer = new ArrayPrinter(out);
        out.println(Colour.of(report.verdict()).paint(report.verdict().name()) + "  "
                + Terminal.safe(report.job() + "  " + report.summary()));
        tasks.groups().forEach(printer::print);
        for (Tasks.Outliers outliers : tasks.outliers()) {
            out.println();
            printer.row("Differs", list(outliers.count(), outliers.tasks()));
            printer.row("", outliers.text());
        }
        if (!tasks.rerun().text().isEmpty()
                || !report.missing().isEmpty()
                || !report.checks().isEmpty()) {
            out.println();
        }
        report.checks().forEach(check -> printer.row("Check", check.status().label() + "  " + check.detail()));
        report.missing().forEach(missing -> printer.row("Missing", missing));
        report.limits().forEach(limit -> printer.row("Limits", limit));
        if (!tasks.rerun().text().isEmpty()) {
            printer.row("Rerun", "--array=" + tasks.rerun());
        }
    }

    private void print(Tasks.Group group) {
        Finding cause = group.example().cause();
        out.println();
        row(group.verdict().name(), list(group.count(), group.tasks()));
        row(
                "",
                group.kind().label()
                        + (group.action() == null ? "" : ", " + group.action().label()) + ": "
                        + group.example().summary());
        if (cause.line() != null) {
            row(
                    "",
                    cause.source() + ":" + cause.line() + "  "
                            + ReportPrinter.cut(cause.text().strip(), LONGEST_QUOTE));
        }
    }

    private static String list(int count, @Nullable ArrayTasks tasks) {
        return count
                + (count == 1 ? " task  " : " tasks  ")
                + ReportPrinter.cut(Objects.toString(tasks, ""), LONGEST_LIST);
    }

    private void row(String label, String text) {
        out.println(Colour.BOLD.paint("%-10s".formatted(label)) + Terminal.safe(text));
    }
}
