package io.jobsift.analysis.next;

import io.jobsift.schemas.Finding;
import io.jobsift.schemas.HostNames;
import io.jobsift.schemas.Role;
import java.util.List;

/**
 * The hosts that one failed job speaks against.
 *
 * @param share how much it counts against each, from 0 to 1
 * @param allocated the scheduler confirms that the job ran there
 */
public record HostAttribution(List<String> hosts, double share, boolean allocated) {
    public static final HostAttribution NONE = new HostAttribution(List.of(), 0, false);

    /** A message can name both ends of a link. One that more hosts print singles out none of them. */
    private static final int MOST_HOSTS = 2;

    public static HostAttribution of(Finding cause, List<String> allocation) {
        if (cause.kind() == null
                || !cause.kind().ofTheMachine()
                || !cause.role().fatal()
                || cause.guess()) {
            return NONE;
        }
        List<String> named = cause.hosts();
        if (allocation.size() == 1) {
            return against(allocation, 1, true);
        }
        if (named.isEmpty() || named.size() > MOST_HOSTS) {
            return NONE;
        }
        // A consequence is often printed by a healthy peer of the host that failed.
        double share = (cause.role() == Role.CAUSE ? 1.0 : 0.5) / named.size();
        if (allocation.isEmpty()) {
            return against(named, share, false);
        }
        return against(
                named.stream()
                        .flatMap(name -> HostNames.in(allocation, name).stream())
                        .toList(),
                share,
                true);
    }

    private static HostAttribution against(List<String> names, double share, boolean allocated) {
        List<String> hosts =
                names.stream().filter(HostNames::isPlain).distinct().toList();
        return hosts.isEmpty() ? NONE : new HostAttribution(hosts, share, allocated);
    }
}
