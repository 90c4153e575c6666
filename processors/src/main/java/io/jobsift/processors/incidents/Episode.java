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
record Episode(Stamp stamp, Draft draft, boolean untold, Instant lastJob) {
    static final Duration QUIET = Duration.ofMinutes(30);

    private static final Duration FIRST_UPDATE = Duration.ofSeconds(30);
    private static final int SLOWING = 3;

    static Episode fire(Stamp stamp, Draft draft, Outbox outbox) {
        outbox.publish(draft.publish(stamp));
        return new Episode(stamp, draft, false, stamp.updated());
    }

    Episode joined(Draft grown, Instant now) {
        boolean grew = grown.roster().count() > draft.roster().count();
        return new Episode(stamp, grown, untold || grew, Times.later(lastJob, now));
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

    Episode tick(Instant now, Outbox outbox) {
        boolean quiet = !now.isBefore(lastJob.plus(QUIET));
        Stamp next = stamp.next(quiet ? Incident.Status.RESOLVED : Incident.Status.FIRING, now);
        outbox.publish(draft.publish(next));
        return new Episode(next, draft, false, lastJob);
    }
}
