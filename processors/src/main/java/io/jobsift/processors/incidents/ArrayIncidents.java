package io.jobsift.processors.incidents;

import io.jobsift.analysis.next.TaskCause;
import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One incident for each cause in an array. It fires with the first task, and later tasks join it. */
final class ArrayIncidents {
    /** For so long a resolved incident fires again under its id. */
    private static final Duration KEPT = Duration.ofDays(2);

    private final TimedTable<GroupedIncident> incidents;
    private final IncidentSink sink;

    ArrayIncidents(TimedTables tables, IncidentSink sink, Duration expiry) {
        Duration kept = Times.shorter(KEPT, expiry);
        this.incidents = tables.named(
                "array",
                GroupedIncident.class,
                incident -> incident.firing()
                        ? incident.due()
                        : incident.stamp().updated().plus(kept));
        this.sink = sink;
    }

    /** @param earlier what was wrong with this task before */
    void troubled(
            Sighting sighting, ArrayTask task, JobFault fault, @Nullable JobFault earlier, @Nullable String coveredBy) {
        TaskCause cause = causeOf(fault);
        if (earlier != null && causeOf(earlier).equals(cause)) {
            return;
        }
        String key = Ids.of(
                sighting.cluster(),
                sighting.member().owner(),
                task.array(),
                cause.kind(),
                cause.rule(),
                cause.exception());
        Instant now = sighting.at();
        GroupedIncident before = incidents.get(key).orElse(null);
        AffectedJobs tasks =
                (before == null ? AffectedJobs.EMPTY : before.draft().roster()).with(sighting.member(), fault.hosts());
        // Once receivers have heard of it, a fleet incident no longer stands in for it.
        String cover = before == null || before.draft().coveredBy() != null ? coveredBy : null;
        IncidentDraft draft = new IncidentDraft(
                Incident.Scope.JOB,
                sighting.cluster(),
                tasks,
                fault.kind(),
                fault.rule(),
                tasks.count() == 1
                        ? fault.text()
                        : tasks.count() + " tasks of array " + task.array() + " have this cause. " + fault.text(),
                null,
                cover);
        GroupedIncident after;
        if (before == null) {
            after = GroupedIncident.fire(IncidentRevision.first(Incident.Scope.JOB, key, now), draft, sink);
        } else if (before.firing() && Objects.equals(cover, before.draft().coveredBy())) {
            after = before.joined(draft, now);
        } else {
            after = GroupedIncident.fire(before.stamp().next(Incident.Status.FIRING, now), draft, sink);
        }
        incidents.put(key, after);
    }

    void tick(Instant now) {
        incidents.forEachDue(now, (key, due) -> {
            if (due.firing()) {
                incidents.put(key, due.tick(now, sink));
            } else {
                sink.forget(due.stamp().id());
                incidents.remove(key);
            }
        });
    }

    private static TaskCause causeOf(JobFault fault) {
        return TaskCause.of(fault.kind(), fault.rule(), fault.text());
    }
}
