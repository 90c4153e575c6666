package io.jobsift.search.read;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.TimeRange;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which jobs to list. Null and empty parts do not filter, and names count in any case.
 *
 * @param job a key, an id or a name, in which {@code *} stands for anything, as it does in {@code host}
 * @param host one of the allocation, or one that the cause names
 * @param rule the cause's
 * @param incident the id of one that the job is part of
 * @param time the job was alive at some moment of it
 */
public record JobFilter(
        Set<Verdict> verdicts,
        @Nullable JobState state,
        @Nullable String job,
        @Nullable String owner,
        @Nullable String cluster,
        @Nullable String host,
        @Nullable CauseKind kind,
        @Nullable String rule,
        @Nullable String incident,
        TimeRange time) {
    public static final JobFilter ALL =
            new JobFilter(Set.of(), null, null, null, null, null, null, null, null, TimeRange.ALL);

    public JobFilter {
        verdicts = Set.copyOf(verdicts);
    }
}
