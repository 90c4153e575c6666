package io.jobsift.alerts.message;

import io.jobsift.schemas.Finding;
import io.jobsift.schemas.NextStep;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A mail about a job or an array, in plain text. The subject holds nothing of the log. */
public record MailText(String subject, String body) {
    private static final Pattern NOT_IN_AN_ID = Pattern.compile("[^\\w.+-]");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
    private static final int LONGEST_LIST = 2000;

    public static MailText of(Report report, PageLinks links) {
        Tasks tasks = report.tasks();
        Finding cause = report.cause();
        String what = (tasks == null ? "Job " : "Array ")
                + NOT_IN_AN_ID.matcher(report.job()).replaceAll("_");
        String subject = what + (report.isFinal() ? " is " : " still runs and is ") + report.verdict();
        if (tasks != null) {
            subject += ": " + tasks.counts().valid() + " of " + tasks.total() + " tasks are VALID";
        } else if (cause != null && cause.kind() != null) {
            subject += ": " + cause.kind().label();
        }

        List<String> lines = new ArrayList<>();
        String name = report.info().name() == null ? "" : " (" + report.info().name() + ")";
        lines.add(quoted(what + name + " on " + report.cluster() + " is " + report.verdict() + "."));
        lines.add(quoted(report.summary()));
        if (tasks != null) {
            addTasks(tasks, links, lines);
        } else if (cause != null) {
            lines.add("");
            addCause(cause, report.next(), lines);
        }
        lines.add("");
        lines.add(links.job(report.key()));
        return new MailText(subject, String.join("\n", lines) + "\n");
    }

    private static void addTasks(Tasks tasks, PageLinks links, List<String> lines) {
        for (Tasks.Group group : tasks.groups()) {
            lines.add("");
            lines.add(group.verdict() + ", " + group.kind().label() + ": "
                    + list(group.count(), Objects.toString(group.tasks(), "")));
            lines.add(quoted(group.example().job() + ": " + group.example().summary()));
            addCause(group.example().cause(), null, lines);
            lines.add(links.job(group.example().key()));
        }
        for (Tasks.Outliers outliers : tasks.outliers()) {
            lines.add("");
            lines.add("Unlike their peers: " + list(outliers.count(), Objects.toString(outliers.tasks(), "")));
            lines.add(quoted(outliers.text()));
        }
        String rerun = tasks.rerun().text();
        if (!rerun.isEmpty()) {
            lines.add("");
            lines.add("To rerun: "
                    + (rerun.length() <= LONGEST_LIST
                            ? "sbatch --array=" + rerun
                            : "jobsift verdict --rerun lists the tasks."));
        }
    }

    private static String list(int count, String tasks) {
        return count
                + (count == 1 ? " task" : " tasks")
                + (tasks.isEmpty() || tasks.length() > LONGEST_LIST ? "" : " (" + tasks + ")");
    }

    private static void addCause(Finding cause, @Nullable NextStep next, List<String> lines) {
        Long at = cause.line();
        if (at != null) {
            lines.add(quoted("In " + cause.source() + ":"));
            List<NextStep.Line> around = next == null ? List.of() : next.context();
            around.stream()
                    .filter(line -> line.line() < at)
                    .forEach(line -> lines.add(row("", line.line(), line.text())));
            lines.add(row("*", at, cause.text()));
            around.stream()
                    .filter(line -> line.line() > at)
                    .forEach(line -> lines.add(row("", line.line(), line.text())));
        }
        if (cause.action() != null) {
            lines.add("Action: " + cause.action().label() + (next == null ? "" : quoted(". " + next.text())));
        }
        if (!cause.advice().isEmpty()) {
            lines.add(quoted(cause.advice()));
        }
    }

    private static String row(String mark, long line, String text) {
        return "%1s %7d  %s".formatted(mark, line, quoted(text));
    }

    /** On one line, and with nothing that a mail program turns into a link. */
    private static String quoted(String text) {
        return ChatEscaping.text(CONTROL.matcher(text).replaceAll(" "));
    }
}
