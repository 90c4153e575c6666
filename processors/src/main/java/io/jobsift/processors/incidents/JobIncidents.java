package io.jobsift.processors.incidents;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One incident for each job in trouble, published again only when its verdict, its rule or its cover changes. */
final class JobIncidents {
    /** A job of which nothing is heard for this long has lost its shipper for good. */
    static final Duration ABANDONED = Duration.ofDays(7);

    private static final Duration RESOLVES_AFTER = Duration.ofMinutes(15);
    /** A resolved incident fires again under its id if the trouble comes back within this time, and its job has not expired. */
    private static final Duration KEPT = Duration.ofDays(2);

    private final TimedTable<Case> cases;
    private final IncidentSink sink;

    JobIncidents(TimedTables tables, IncidentSink sink, Duration expiry) {
        this.cases = tables.named("job", Case.class, one -> one.due(Times.shorter(KEPT, expiry)));
        this.sink = sink;
    }

    Optional<Case> of(Sighting sighting) {
        return cases.get(sighting.member().key());
    }

    void troubled(Sighting sighting, JobFault trouble, @Nullable String coveredBy) {
        Instant now = sighting.at();
        String key = sighting.member().key();
        Case before = cases.get(key).orElse(null);
        IncidentRevision stamp;
        if (ArrayTask.of(sighting.member().job()).isPresent()) {
            // Its array's incident speaks for it. The case only remembers what was counted.
            stamp = before == null ? IncidentRevision.unpublished(now) : before.stamp();
        } else if (before == null) {
            stamp = IncidentRevision.first(Incident.Scope.JOB, key, now);
        } else {
            boolean cameBack = !before.stamp().firing() && (before.passed() || !sighting.ended());
            boolean news = cameBack || !before.reads(trouble, coveredBy);
            stamp = news ? before.stamp().next(Incident.Status.FIRING, now) : before.stamp();
        }
        boolean countingDown =
                before != null && before.ended() && before.stamp().firing();
        Instant calm =
                !sighting.ended() ? null : countingDown ? requireNonNull(before).calmSince() : now;
        Case after = new Case(
                stamp, sighting.cluster(), sighting.member(), trouble, coveredBy, sighting.ended(), false, calm);
        if (stamp.published() && (before == null || !stamp.equals(before.stamp()))) {
            sink.publish(after.incident());
        }
        cases.put(key, after);
    }

    /** The trouble has passed, as a stall does. The incident waits before it resolves, so that it cannot flap. */
    void recovered(Sighting sighting, Case before) {
        cases.put(
                sighting.member().key(),
                new Case(
                        before.stamp(),
                        before.cluster(),
                        sighting.member(),
                        before.trouble(),
                        before.coveredBy(),
                        sighting.ended(),
                        true,
                        requireNonNullElse(before.calmSince(), sighting.at())));
    }

    void tick(Instant now) {
        cases.forEachDue(now, (key, due) -> {
            if (due.stamp().firing()) {
                Case resolved = due.stamped(due.stamp().next(Incident.Status.RESOLVED, now));
                sink.publish(resolved.incident());
                cases.put(key, resolved);
            } else {
                if (due.stamp().published()) {
                    sink.forget(due.stamp().id());
                }
                cases.remove(key);
            }
        });
    }

    /** {@code calmSince} is when the job ended or its trouble passed. */
    record Case(
            IncidentRevision stamp,
            String cluster,
            JobRef member,
            JobFault trouble,
            @Nullable String coveredBy,
            boolean ended,
            boolean passed,
            @Nullable Instant calmSince) {

        private Instant due(Duration kept) {
            if (!stamp.firing()) {
                return stamp.updated().plus(kept);
            }
            return calmSince == null ? member.at().plus(ABANDONED) : calmSince.plus(RESOLVES_AFTER);
        }

        private boolean reads(JobFault other, @Nullable String otherCover) {
            return trouble.verdict() == other.verdict()
                    && trouble.kind() == other.kind()
                    && trouble.rule().equals(other.rule())
                    && Objects.equals(coveredBy, otherCover);
        }

        private Case stamped(IncidentRevision next) {
            return new Case(next, cluster, member, trouble, coveredBy, ended, passed, calmSince);
        }

        private Incident incident() {
            String text = passed ? "This no longer holds. " + trouble.text() : trouble.text();
            AffectedJobs roster = AffectedJobs.EMPTY.with(member, trouble.hosts());
            return new IncidentDraft(
                            Incident.Scope.JOB, cluster, roster, trouble.kind(), trouble.rule(), text, null, coveredBy)
                    .publish(stamp);
        }
    }
}
