package io.jobsift.alerts.routing;

import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an incident or a mail is about, as far as routes and silences ask.
 *
 * @param incident null for a mail
 * @param jobs the ids that name all of it: a task's array, and the task itself only if it is alone
 */
public record Subject(
        @Nullable String incident,
        String cluster,
        Incident.Scope scope,
        @Nullable CauseKind kind,
        String rule,
        List<String> hosts,
        List<String> jobs,
        List<String> owners) {
    public static Subject of(Incident incident) {
        List<String> jobs = incident.jobs().stream()
                .limit(1)
                .flatMap(job -> Stream.concat(
                        Stream.of(job).filter(_job -> incident.jobCount() == 1),
                        ArrayTask.of(job).map(ArrayTask::array).stream()))
                .toList();
        return new Subject(
                incident.id(),
                incident.cluster(),
                incident.scope(),
                incident.kind(),
                incident.rule(),
                incident.hosts(),
                jobs,
                incident.owners());
    }

    public static Subject of(Report report) {
        Finding cause = report.cause();
        return new Subject(
                null,
                report.cluster(),
                Incident.Scope.JOB,
                cause == null ? null : cause.kind(),
                cause == null ? "" : cause.rule(),
                cause == null ? List.of() : cause.hosts(),
                List.of(report.job()),
                Stream.ofNullable(report.owner()).toList());
    }
}
