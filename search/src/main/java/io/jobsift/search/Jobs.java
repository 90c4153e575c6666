package io.jobsift.search;

import io.jobsift.schemas.Report;
import java.util.Optional;

/** Reports. */
public final class Jobs {
    Jobs() {}

    /** Newest first. */
    public Page<Report> list(Viewer viewer, JobFilter filter, Paging paging) {
        throw new UnsupportedOperationException();
    }

    /** The attempt that has this key, else the latest attempt that has this id. */
    public Optional<Report> find(Viewer viewer, String keyOrId) {
        throw new UnsupportedOperationException();
    }
}
