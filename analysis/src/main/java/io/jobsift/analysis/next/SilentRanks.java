package io.jobsift.analysis.next;

import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.HostNames;
import io.jobsift.schemas.Report;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * In a hang, the ranks that time out are the ones that waited. The few that printed nothing are the ones to look at.
 *
 * @param ranks as ranges; empty if none stands out
 */
record SilentRanks(String ranks, List<String> hosts) {
    static final SilentRanks NONE = new SilentRanks("", List.of());

    private static final Pattern WHOLE_LIST = Pattern.compile("\\d{1,6}(?:[-,]\\d{1,6})*+");
    private static final Pattern WORLD = Pattern.compile("(?i)(?:world[_ ]size|nranks)[ =:]+(\\d{1,6})\\b");

    /** A finding lists at most so many hosts. */
    private static final int MOST_LISTED = 64;

    static SilentRanks in(Report report) {
        List<Finding> timeouts = report.findings().stream()
                .filter(finding ->
                        finding.kind() == CauseKind.HANG && !finding.ranks().isEmpty())
                .toList();
        if (!timeouts.stream()
                .allMatch(finding -> WHOLE_LIST.matcher(finding.ranks()).matches())) {
            return NONE;
        }
        BitSet waited = new BitSet();
        // Ranks are written as an array's tasks are.
        timeouts.forEach(finding -> waited.or(new ArrayTasks(finding.ranks()).indices()));
        int world = world(report, timeouts, waited);
        BitSet silent = new BitSet();
        silent.set(0, world);
        silent.andNot(waited);
        if (silent.isEmpty() || silent.cardinality() >= waited.cardinality()) {
            return NONE;
        }
        List<String> printed = timeouts.stream()
                .flatMap(finding -> finding.hosts().stream())
                .distinct()
                .sorted()
                .toList();
        List<String> hosts =
                hosts(silent, world, report.info().hosts(), printed.size() < MOST_LISTED ? printed : List.of());
        return new SilentRanks(
                ArrayTasks.of(silent).text(),
                hosts.stream().filter(HostNames::isPlain).toList());
    }

    /** The job's size may count CPUs and not ranks, so it is believed only if most of it timed out. */
    private static int world(Report report, List<Finding> timeouts, BitSet waited) {
        for (Finding timeout : timeouts) {
            Matcher named = WORLD.matcher(timeout.text());
            if (named.find()) {
                return Math.max(waited.length(), Integer.parseInt(named.group(1)));
            }
        }
        Integer size = report.info().size();
        return size != null && size > waited.length() && size < 2L * waited.cardinality() ? size : waited.length();
    }

    /** The hosts that printed no timeout, else those of the ranks if they were placed in blocks, as launchers do. */
    private static List<String> hosts(BitSet silent, int world, List<String> allocation, List<String> printed) {
        Set<String> heard = printed.stream().map(HostNames::identity).collect(Collectors.toSet());
        List<String> unheard = allocation.stream()
                .filter(host -> !heard.contains(HostNames.identity(host)))
                .toList();
        if (!heard.isEmpty() && !unheard.isEmpty() && unheard.size() <= silent.cardinality()) {
            return unheard;
        }
        // Where one rank is silent, every host that has several ranks has printed.
        List<String> all = allocation.isEmpty() && silent.cardinality() == 1 ? printed : allocation;
        if (all.isEmpty() || world % all.size() != 0) {
            return List.of();
        }
        return silent.stream()
                .mapToObj(rank -> all.get(rank / (world / all.size())))
                .distinct()
                .toList();
    }
}
