package io.jobsift.processors.incidents;

import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Incident;
import java.time.Instant;

/** Which publication of which incident. */
record IncidentRevision(String id, long revision, Incident.Status status, Instant started, Instant updated) {
    /** The time is part of the id, so revisions never start again under an id whose state has expired. */
    static IncidentRevision first(Incident.Scope scope, String subject, Instant now) {
        return new IncidentRevision(Ids.of(scope, subject, now), 1, Incident.Status.FIRING, now, now);
    }

    /** Of trouble that has no incident of its own. */
    static IncidentRevision unpublished(Instant now) {
        return new IncidentRevision("", 0, Incident.Status.RESOLVED, now, now);
    }

    boolean published() {
        return revision > 0;
    }

    IncidentRevision next(Incident.Status newStatus, Instant now) {
        return new IncidentRevision(id, revision + 1, newStatus, started, Times.later(updated, now));
    }

    boolean firing() {
        return status == Incident.Status.FIRING;
    }
}
