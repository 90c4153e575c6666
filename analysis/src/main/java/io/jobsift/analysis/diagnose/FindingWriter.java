package io.jobsift.analysis.diagnose;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.evidence.Backtraces;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words clues as findings, one for each message however many sources printed it. */
public final class FindingWriter {
    private static final int MOST = 50;
    private static final int BORROWS_WITHIN_LINES = 3;

    private final List<JobHit> clues;
    private final Set<String> matched;

    public FindingWriter(List<JobHit> clues, Set<String> matched) {
        this.clues = clues.stream().sorted(JobHit.BY_PLACE).toList();
        this.matched = matched;
    }

    /** All but the cause: fatal ones, then warnings, then what only looked bad. */
    public List<Finding> besides(@Nullable JobHit cause) {
        Set<String> listed = new HashSet<>(cause == null ? Set.of() : Set.of(identity(cause)));
        return clues.stream()
                .filter(clue -> clue.role() != Role.NOTE
                        && !(clue.role() == Role.NOISE
                                && clue.rule().general()
                                && clue.rule().role() == Role.NOISE))
                .filter(clue -> !onlyAnnounces(clue) && !repeatsStatus(clue))
                .sorted(Comparator.comparing(clue -> clue.role().fatal() ? Role.CAUSE : clue.role()))
                .filter(clue -> listed.add(identity(clue)))
                .limit(MOST)
                .map(this::of)
                .toList();
    }

    /** A signal handler's first line says nothing that its second does not. */
    private boolean onlyAnnounces(JobHit clue) {
        return clue.role() == Role.CONSEQUENCE
                && clue.low()
                && clue.signal() == Signals.NONE
                && clues.stream()
                        .anyMatch(next -> next.order() == clue.order()
                                && next.line() == clue.line() + 1
                                && next.hit().frames > 0
                                && next.signal() != Signals.NONE);
    }

    /** The ending adds nothing to the line that reports it. */
    private boolean repeatsStatus(JobHit clue) {
        boolean ofStatus =
                clue.rule().id().equals("ending.signal") || clue.rule().id().equals("ending.status");
        return ofStatus
                && clues.stream()
                        .anyMatch(other -> other.role().fatal()
                                && other.signal() == clue.signal()
                                && other.at().groups().containsKey("status"));
    }

    private static String identity(JobHit clue) {
        return clue.rule().id() + "/" + clue.hit().variant;
    }

    public Finding of(JobHit clue) {
        ProcessSet printed = new ProcessSet();
        ProcessSet named = new ProcessSet();
        long count = 0;
        for (JobHit same : clues) {
            if (same.hit().variant == clue.hit().variant
                    && same.rule().id().equals(clue.rule().id())) {
                count += same.hit().count;
                printed.addAll(same.hit().speakers);
                named.addAll(requireNonNullElse(same.hit().named, new ProcessSet()));
            }
        }
        Occurrence at = clue.at();
        boolean shown = at.line() > 0;
        List<String> hosts = named.hosts().isEmpty() ? printed.hosts() : named.hosts();
        return new Finding(
                clue.kind(),
                clue.rule().id(),
                clue.role(),
                title(clue),
                shown ? clue.seen().source : null,
                shown ? at.line() : null,
                at.text(),
                count,
                shown ? Math.max(printed.processes(), named.processes()) : 0,
                hosts.isEmpty() ? borrowedHosts(clue) : hosts,
                named.ranks().isEmpty() ? printed.ranks() : named.ranks(),
                advice(clue.rule()),
                clue.rule().reference(),
                Backtraces.describe(clue.hit()),
                clue.rule().guess(),
                at.time());
    }

    /** A runtime's last words have no prefix, but the signal handler's line right after them does. */
    private List<String> borrowedHosts(JobHit clue) {
        return clues.stream()
                .filter(next ->
                        clue.role() == Role.CAUSE && next.order() == clue.order() && next.signal() == Signals.ABORT)
                .filter(next -> next.line() > clue.line() && next.line() - clue.line() <= BORROWS_WITHIN_LINES)
                .map(next -> next.hit().speakers.hosts())
                .findFirst()
                .orElse(List.of());
    }

    private static String title(JobHit clue) {
        String title = clue.rule().title();
        for (Map.Entry<String, String> group : clue.at().groups().entrySet()) {
            boolean signal = group.getKey().equals("signal") && clue.signal() != Signals.NONE;
            String value =
                    signal && !title.contains("signal {signal}") ? Signals.name(clue.signal()) : group.getValue();
            title = title.replace("{" + group.getKey() + "}", value);
        }
        return title.indexOf('{') < 0 ? title : title.replaceAll("\\{[a-z]++}", "?");
    }

    private String advice(Rule rule) {
        return rule.hints().stream()
                .filter(hint -> matched.contains(hint.seen()))
                .map(Rule.Hint::advice)
                .findFirst()
                .orElse(rule.advice());
    }
}
