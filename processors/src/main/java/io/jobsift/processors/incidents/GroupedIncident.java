package io.jobsift.processors.incidents;

import io.jobsift.schemas.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * The life of an incident that gathers jobs. New jobs are told in batches that get rarer as the incident gets older:
 * after 30 seconds, 2 minutes, 8 minutes, and then every half hour at most.
 *
 * @param untold jobs have joined since the last publication
 * @param lastJob when the newest joined
 */
record GroupedIncident(IncidentRevision stamp, IncidentDraft draft, boolean untold, Instant lastJob) {
    static final Duration QUIET = Duration.ofMinutes(30);

    private static final Duration FIRST_UPDATE = Duration.ofSeconds(30);
    private static final int SLOWING = 3;

    static GroupedIncident fire(IncidentRevision stamp, IncidentDraft draft, IncidentSink sink) {
        sink.publish(draft.publish(stamp));
        return new GroupedIncident(stamp, draft, false, stamp.updated());
    }

    GroupedIncident joined(IncidentDraft grown, Instant now) {
        boolean grew = grown.roster().count() > draft.roster().count();
        return new GroupedIncident(stamp, grown, untold || grew, Times.later(lastJob, now));
    }

    boolean firing() {
        return stamp.firing();
    }

    /** When {@link #tick} next has something to publish, while it fires. */
    Instant due() {
        Instant quiet = lastJob.plus(QUIET);
        if (!untold) {
            return quiet;
        }
        Duration slowed = Duration.between(stamp.started(), stamp.updated()).multipliedBy(SLOWING);
        Duration wait = Collections.min(List.of(QUIET, Collections.max(List.of(FIRST_UPDATE, slowed))));
        return Collections.min(List.of(quiet, stamp.updated().plus(wait)));
    }

    GroupedIncident tick(Instant now, IncidentSink sink) {
        boolean quiet = !now.isBefore(lastJob.plus(QUIET));
        IncidentRevision next = stamp.next(quiet ? Incident.Status.RESOLVED : Incident.Status.FIRING, now);
        sink.publish(draft.publish(next));
        return new GroupedIncident(next, draft, false, lastJob);
    }
}
