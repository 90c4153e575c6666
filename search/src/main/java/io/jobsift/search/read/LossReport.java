package io.jobsift.search.read;

import java.util.List;

/**
 * What the INVALID and SUSPECT jobs of a time cost. Each list has the largest first.
 *
 * @param all the jobs of that time, whatever their verdict
 * @param hosts by the hosts that the cause names; a job counts in full for each
 * @param unexplained the commonest causes that no rule knows
 */
public record LossReport(
        Cost all,
        Cost lost,
        List<CauseCost> causes,
        List<Share> owners,
        List<Share> hosts,
        List<Unexplained> unexplained) {
    public LossReport {
        causes = List.copyOf(causes);
        owners = List.copyOf(owners);
        hosts = List.copyOf(hosts);
        unexplained = List.copyOf(unexplained);
    }

    public record Cost(long jobs, double nodeHours) {}

    public record Share(String name, long jobs, double nodeHours) {}

    /** Causes that differ only in their numbers. {@code text}, {@code job} and {@code key} are those of the latest. */
    public record Unexplained(String text, String job, String key, long jobs, double nodeHours) {}
}
