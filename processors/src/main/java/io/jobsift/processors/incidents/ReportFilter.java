package io.jobsift.processors.incidents;

import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.HostNames;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Picks out the few reports that matter to incidents: a job's trouble is new, changed or gone, or the job is over. */
final class ReportFilter {
    /** A log that had been quiet for longer when it was first seen is history, as is a job that ended longer ago. */
    private static final Duration OLD_LOG = Duration.ofMinutes(15);
    /** A job that is shipped after the fact ends within this time of being seen. */
    private static final Duration SHIPPING = Duration.ofMinutes(1);
    /** A job in trouble is sighted again this often, to show that it is still there. */
    private static final Duration REMINDER = Duration.ofDays(1);

    private static final int MOST_HOSTS = 4096;

    private final TimedTable<Seen> seen;

    /** A job is not remembered for longer than {@code expiry}, unless its reports could still be news. */
    ReportFilter(TimedTables tables, Duration expiry) {
        Duration kept = Times.shorter(REMINDER, expiry.compareTo(OLD_LOG) > 0 ? expiry : OLD_LOG);
        seen = tables.named("seen", Seen.class, job -> job.at().plus(job.awaitsEnd() ? JobIncidents.ABANDONED : kept));
    }

    Optional<Sighting> see(Report report) {
        Timing timing = report.timing();
        if (timing == null || awaitsItsCause(report)) {
            return Optional.empty();
        }
        Instant now = timing.updated();
        Seen before = seen.get(report.key()).orElse(new Seen("", false, false, now));
        // An incident that fires has to learn of its job's end, however late that is reported.
        if (!before.awaitsEnd() && isHistory(report, timing)) {
            return Optional.empty();
        }
        JobFault trouble = JobFault.in(report).orElse(null);
        boolean ended = report.state() == JobState.ENDED || report.isFinal();
        String gist = trouble == null
                ? ""
                : Ids.of(
                        trouble.verdict(),
                        trouble.rule(),
                        trouble.cause(),
                        trouble.blame().hosts(),
                        trouble.blame().share(),
                        trouble.blame().allocated());
        // The end can be known before the last lines are read, so a job is counted when its report is final.
        boolean counts = report.isFinal() && !before.counted();
        boolean changed = !gist.equals(before.gist())
                || (trouble != null
                        && (ended != before.ended() || now.isAfter(before.at().plus(REMINDER))));
        if (!changed && !counts) {
            return Optional.empty();
        }
        seen.put(report.key(), new Seen(gist, ended, before.counted() || counts, now));
        List<String> endedOn = counts
                ? report.info().hosts().stream()
                        .filter(HostNames::isPlain)
                        .limit(MOST_HOSTS)
                        .toList()
                : null;
        String cluster = Text.line(report.cluster(), JobId.LONGEST_NAME);
        return Optional.of(new Sighting(Sighting.SCHEMA, cluster, JobRef.of(report, now), trouble, ended, endedOn));
    }

    void tick(Instant now) {
        seen.removeDue(now);
    }

    /**
     * An ending can overtake a task's last lines, which often name another cause. A job's incident would be updated,
     * but an array would get a second one. Faults of the machine do not wait, since its lines may never come.
     */
    private static boolean awaitsItsCause(Report report) {
        Finding cause = report.cause();
        if (cause == null
                || report.isFinal()
                || report.state() != JobState.ENDED
                || report.id().arrayTask().isEmpty()) {
            return false;
        }
        CauseKind kind = cause.kindAsCause();
        return kind == CauseKind.APPLICATION || (cause.line() == null && !kind.ofTheMachine());
    }

    private static boolean isHistory(Report report, Timing timing) {
        Instant ended = timing.ended();
        // Overruling and judging again publish a report at any time after its end.
        if (ended != null && ended.plus(OLD_LOG).isBefore(timing.updated())) {
            return true;
        }
        if (timing.lastOutput() == null || !timing.lastOutput().plus(OLD_LOG).isBefore(timing.seen())) {
            return false;
        }
        // A quiet job that the scheduler kills while it is being followed is news, however old its last line is.
        boolean endedWhileFollowed =
                ended != null && ended.isAfter(timing.seen().plus(SHIPPING));
        Finding cause = report.cause();
        return !(endedWhileFollowed && cause != null && cause.line() == null);
    }

    /** What was last passed on about a job, and when. */
    record Seen(String gist, boolean ended, boolean counted, Instant at) {

        private boolean awaitsEnd() {
            return !gist.isEmpty() && !ended;
        }
    }
}
