package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the scheduler or the shipper knows of a job besides its identity.
 *
 * @param hosts the allocation, expanded
 * @param size its tasks or CPUs; a baseline is a run of the same owner, name and size
 * @param memoryLimitBytes what it was given, on all its nodes together
 * @param mailUser as given to {@code --mail-user}: any text that the job's owner chose
 * @param arrayTasks for a task of an array, all its tasks that the scheduler has shown so far, pending ones too
 */
public record JobInfo(
        @Nullable String name,
        List<String> hosts,
        @Nullable Integer size,
        @Nullable Long timeLimitSeconds,
        @Nullable Instant started,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long memoryLimitBytes,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String mailUser,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ArrayTasks arrayTasks) {
    public static final JobInfo NONE = new JobInfo(null, List.of(), null, null, null);

    public JobInfo {
        hosts = List.copyOf(hosts);
    }

    public JobInfo(
            @Nullable String name,
            List<String> hosts,
            @Nullable Integer size,
            @Nullable Long timeLimitSeconds,
            @Nullable Instant started) {
        this(name, hosts, size, timeLimitSeconds, started, null, null, null);
    }

    /** This, with each part replaced that {@code later} knows. */
    public JobInfo updatedBy(JobInfo later) {
        return new JobInfo(
                later.name != null ? later.name : name,
                hostsWith(later),
                later.size != null ? later.size : size,
                later.timeLimitSeconds != null ? later.timeLimitSeconds : timeLimitSeconds,
                later.started != null ? later.started : started,
                later.memoryLimitBytes != null ? later.memoryLimitBytes : memoryLimitBytes,
                later.mailUser != null ? later.mailUser : mailUser,
                later.arrayTasks != null ? later.arrayTasks : arrayTasks);
    }

    /** A scheduler names the whole allocation, with its size. A shipper that knows only its own node adds that. */
    private List<String> hostsWith(JobInfo later) {
        if (later.hosts.size() > 1 || (later.size != null && !later.hosts.isEmpty())) {
            return later.hosts;
        }
        return hosts.containsAll(later.hosts)
                ? hosts
                : Stream.concat(hosts.stream(), later.hosts.stream()).sorted().toList();
    }
}
