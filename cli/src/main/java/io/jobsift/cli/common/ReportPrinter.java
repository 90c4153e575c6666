package io.jobsift.cli.common;

import io.jobsift.analysis.progress.Quantities;
import io.jobsift.schemas.Action;
import io.jobsift.schemas.Comparison;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Overrule;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Verdict;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** A report for a person: the answer first, then the evidence, then what to do. */
public final class ReportPrinter {
    private static final int LABEL = 10;
    private static final int WIDTH = 118;
    private static final int MOST_ROWS = 5;

    private final Report report;
    private final PrintStream out;
    private final boolean severalSources;
    private final int placeWidth;

    private ReportPrinter(Report report, PrintStream out) {
        this.report = report;
        this.out = out;
        severalSources = report.findings().stream()
                .map(Finding::source)
                .filter(Objects::nonNull)
                .anyMatch(source -> !source.equals(report.job()));
        placeWidth = report.findings().stream()
                .mapToInt(finding -> place(finding).length())
                .max()
                .orElse(0);
    }

    public static void print(Report report, PrintStream out) {
        if (report.tasks() != null) {
            ArrayPrinter.print(report, report.tasks(), out);
            return;
        }
        new ReportPrinter(report, out).print();
    }

    /** Every finding, with its reason. */
    public static void explain(Report report, PrintStream out) {
        ReportPrinter printer = new ReportPrinter(report, out);
        for (Finding finding : report.findings()) {
            List<String> rows = new ArrayList<>(List.of(printer.row(finding, finding.text(), WIDTH)));
            rows.addAll(wrap(finding.role().label() + " (" + finding.rule() + "): " + finding.because()));
            out.println();
            printer.print(new Section("Why", rows));
        }
    }

    private void print() {
        out.println(Colour.of(report.verdict()).paint(report.verdict().name()) + "  "
                + Terminal.safe(report.job() + "  " + report.summary()));
        List<Finding> others =
                report.findings().stream().skip(report.cause() == null ? 0 : 1).toList();
        Finding cause = report.cause();
        List<Section> sections = List.of(
                new Section("Overruled", overrule()),
                new Section(
                        cause != null && cause.guess() ? "Likely" : "Cause", cause == null ? List.of() : cause(cause)),
                new Section("Then", rows(others, Role::fatal, Finding::text)),
                new Section("Also", rows(others, role -> role == Role.WARNING, Finding::title)),
                new Section(
                        cause == null ? "Harmless" : "Not why",
                        rows(others, role -> role == Role.NOISE, Finding::title)),
                new Section("Finished", rows(others, role -> role == Role.FINISH, Finding::text)),
                new Section("Progress", progress()),
                new Section("Gone", changes(Comparison::gone)),
                new Section("New", changes(Comparison::added)),
                new Section(
                        "Checks",
                        report.checks().stream()
                                .map(check -> pad(check.status().label(), 9) + check.detail())
                                .toList()),
                new Section(
                        "Missing",
                        report.verdict() == Verdict.INVALID && report.timing() == null ? List.of() : report.missing()),
                new Section("Limits", report.limits()));
        if (sections.stream().anyMatch(section -> !section.rows().isEmpty())) {
            out.println();
        }
        sections.forEach(this::print);
        if (cause != null && !cause.advice().isEmpty()) {
            out.println();
            List<String> next = wrap(cause.advice());
            if (!cause.reference().isEmpty() && !cause.guess()) {
                next.add(cause.reference());
            }
            print(new Section("Next", next));
        }
        if (cause != null && cause.action() != null && cause.action() != Action.FIX && report.next() != null) {
            print(new Section(
                    "Action", wrap(cause.action().label() + ". " + report.next().text())));
        }
    }

    private record Section(String label, List<String> rows) {}

    private void print(Section section) {
        String label = section.label();
        for (String row : section.rows()) {
            out.println(Colour.BOLD.paint(pad(label, LABEL)) + Terminal.safe(row));
            label = "";
        }
    }

    private List<String> overrule() {
        Overrule overrule = report.overrule();
        return overrule == null
                ? List.of()
                : wrap("by " + overrule.by() + " at " + overrule.at() + ", from " + overrule.computed() + ": "
                        + overrule.reason());
    }

    private List<String> cause(Finding cause) {
        List<String> rows = new ArrayList<>(List.of(row(cause, cause.text(), 3 * WIDTH)));
        if (cause.guess()) {
            rows.add(pad("", placeWidth) + "This is a guess: no rule knows this message.");
        }
        addDetail(cause, rows);
        return rows;
    }

    private List<String> rows(List<Finding> findings, Predicate<Role> roles, Function<Finding, String> words) {
        List<Finding> chosen =
                findings.stream().filter(finding -> roles.test(finding.role())).toList();
        List<String> rows = new ArrayList<>();
        for (Finding finding : chosen.subList(0, Math.min(MOST_ROWS, chosen.size()))) {
            rows.add(row(finding, words.apply(finding), WIDTH));
            addDetail(finding, rows);
        }
        if (chosen.size() > MOST_ROWS) {
            rows.add(pad("", placeWidth) + "and " + (chosen.size() - MOST_ROWS) + " more; --json lists them");
        }
        return rows;
    }

    private void addDetail(Finding finding, List<String> rows) {
        if (finding.detail() != null) {
            rows.add(pad("", placeWidth) + finding.detail());
        }
    }

    private String row(Finding finding, String words, int width) {
        String count = "";
        if (finding.count() > 1) {
            count = "  (" + finding.count() + " lines"
                    + (finding.processes() > 1 ? ", " + finding.processes() + " processes)" : ")");
        }
        return pad(place(finding), placeWidth)
                + cut(words, Math.max(40, width - LABEL - placeWidth - count.length()))
                + count;
    }

    private String place(Finding finding) {
        if (finding.line() == null) {
            return "";
        }
        if (finding.fromKernel()) {
            return finding.source() + "  ";
        }
        return (severalSources ? finding.source() + ":" : "line ") + finding.line() + "  ";
    }

    private List<String> progress() {
        Progress progress = report.progress();
        Comparison comparison = report.comparison();
        if (progress == null || (comparison == null && report.state() == JobState.ENDED)) {
            return List.of();
        }
        String row = progress.unit() + " " + number(progress.done())
                + (progress.total() == null ? "" : " of " + number(progress.total()));
        if (progress.projectedSeconds() != null) {
            row += "; the whole run takes about " + Quantities.duration(progress.projectedSeconds()) + " at this pace";
        }
        if (comparison == null || comparison.slowdown() == null) {
            return List.of(row);
        }
        double slowdown = comparison.slowdown();
        String pace = slowdown >= 1
                ? Quantities.rounded(slowdown) + " times slower"
                : Quantities.rounded(1 / slowdown) + " times faster";
        return List.of(
                row,
                "about " + (Math.abs(slowdown - 1) < 0.05 ? "as fast as " : pace + " than ") + comparison.baseline());
    }

    private List<String> changes(Function<Comparison, List<String>> side) {
        Comparison comparison = report.comparison();
        return comparison == null
                ? List.of()
                : side.apply(comparison).stream()
                        .limit(MOST_ROWS)
                        .map(text -> cut(text, WIDTH - LABEL))
                        .toList();
    }

    private static String number(double value) {
        return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
    }

    private static List<String> wrap(String text) {
        List<String> rows = new ArrayList<>();
        String rest = text;
        while (rest.length() > WIDTH - LABEL && rest.lastIndexOf(' ', WIDTH - LABEL) > 0) {
            int space = rest.lastIndexOf(' ', WIDTH - LABEL);
            rows.add(rest.substring(0, space));
            rest = rest.substring(space + 1);
        }
        rows.add(rest);
        return rows;
    }

    static String cut(String text, int width) {
        return text.codePointCount(0, text.length()) <= width
                ? text
                : text.substring(0, text.offsetByCodePoints(0, width - 1)) + "…";
    }

    private static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }
}
