package io.jobsift.processors.incidents;

import io.jobsift.processors.runtime.Text;
import java.util.List;
import java.util.stream.Stream;

/**
 * The jobs of an incident. The lists are capped and the count is not.
 *
 * @param jobs their ids, in the order of {@code keys}
 */
record AffectedJobs(List<String> jobs, List<String> keys, int count, List<String> owners, List<String> hosts) {
    static final AffectedJobs EMPTY = new AffectedJobs(List.of(), List.of(), 0, List.of(), List.of());
    static final int MOST_LISTED = 100;

    /** More than jobs, since routes go by owner. */
    private static final int MOST_OWNERS = 250;

    AffectedJobs with(JobRef member, List<String> itsHosts) {
        if (keys.contains(member.key())) {
            return this;
        }
        return new AffectedJobs(
                Stream.concat(jobs.stream(), Stream.of(member.job()))
                        .limit(MOST_LISTED)
                        .toList(),
                union(keys, List.of(member.key()), MOST_LISTED),
                count + 1,
                member.owner().isEmpty() ? owners : union(owners, List.of(member.owner()), MOST_OWNERS),
                union(hosts, itsHosts, MOST_LISTED));
    }

    /** Such as "12 jobs of 5 owners". */
    String inWords() {
        String jobCount = Text.count(count, "job");
        if (owners.isEmpty()) {
            return jobCount;
        }
        return jobCount
                + (owners.size() == MOST_OWNERS ? " of at least " : " of ")
                + Text.count(owners.size(), "owner");
    }

    private static List<String> union(List<String> first, List<String> second, int most) {
        return Stream.concat(first.stream(), second.stream())
                .distinct()
                .limit(most)
                .toList();
    }
}
