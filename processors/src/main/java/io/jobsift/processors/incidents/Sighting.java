package io.jobsift.processors.incidents;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The little of a report that incidents depend on. It travels on {@link Topic#SIGHTINGS} under its cluster.
 *
 * @param endedOn the job's hosts, only in the first sighting after its end, so that each job is counted once
 */
record Sighting(
        int schema,
        String cluster,
        JobRef member,
        @Nullable JobFault trouble,
        boolean ended,
        @Nullable List<String> endedOn) {
    static final int SCHEMA = 1;

    Sighting {
        requireNonNull(cluster, "cluster");
        requireNonNull(member, "member");
        if (schema != SCHEMA) {
            throw new IllegalArgumentException("its version is " + schema + ", and this release reads " + SCHEMA);
        }
    }

    Instant at() {
        return member.at();
    }
}
