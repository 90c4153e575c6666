package io.jobsift.schemas;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the scheduler or the shipper knows of a job besides its identity.
 *
 * @param hosts the allocation, expanded
 * @param size its tasks or CPUs; a baseline is a run of the same owner, name and size
 */
public record JobInfo(
        @Nullable String name,
        List<String> hosts,
        @Nullable Integer size,
        @Nullable Long timeLimitSeconds,
        @Nullable Instant started) {
    public static final JobInfo NONE = new JobInfo(null, List.of(), null, null, null);

    public JobInfo {
        hosts = List.copyOf(hosts);
    }
}
