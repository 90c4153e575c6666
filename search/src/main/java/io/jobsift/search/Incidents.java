package io.jobsift.search;

import io.jobsift.schemas.Incident;
import java.util.Optional;

/** Incidents. A user sees those that concern their jobs, without what they say of other people's. */
public final class Incidents {
    Incidents() {}

    /** Firing ones first, then newest first. */
    public Page<Incident> list(Viewer viewer, IncidentFilter filter, Paging paging) {
        throw new UnsupportedOperationException();
    }

    public Optional<Incident> find(Viewer viewer, String id) {
        throw new UnsupportedOperationException();
    }
}
