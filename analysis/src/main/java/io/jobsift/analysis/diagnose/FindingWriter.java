package io.jobsift.analysis.diagnose;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.diagnose.facts.EndSign;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.evidence.Backtraces;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words hits as findings, one for each message however many sources printed it. */
public final class FindingWriter {
    public static final Comparator<Finding> FATAL_FIRST = Comparator.comparing(finding -> rank(finding.role()));

    private static final int MOST = 50;
    private static final int BORROWS_WITHIN_LINES = 3;

    private final List<JobHit> hits;
    private final Set<String> matched;

    public FindingWriter(List<JobHit> hits, Set<String> matched) {
        this.hits = hits.stream().sorted(JobHit.BY_PLACE).toList();
        this.matched = matched;
    }

    /** All but the cause: fatal ones, then warnings, then what only looked bad. */
    public List<Finding> besides(@Nullable JobHit cause) {
        Set<String> listed = new HashSet<>(cause == null ? Set.of() : Set.of(identity(cause)));
        return hits.stream()
                .filter(hit -> hit.role() != Role.NOTE
                        && !(hit.role() == Role.NOISE
                                && hit.rule().general()
                                && hit.rule().role() == Role.NOISE))
                .filter(hit -> !onlyAnnounces(hit) && !repeatsStatus(hit))
                .sorted(Comparator.comparing(hit -> rank(hit.role())))
                .filter(hit -> listed.add(identity(hit)))
                .limit(MOST)
                .map(this::of)
                .toList();
    }

    /** A signal handler's first line says nothing that its second does not. */
    private boolean onlyAnnounces(JobHit hit) {
        return hit.role() == Role.CONSEQUENCE
                && hit.low()
                && hit.signal() == Signals.NONE
                && hits.stream()
                        .anyMatch(next -> next.order() == hit.order()
                                && next.position() == hit.position() + 1
                                && next.hit().frames > 0
                                && next.signal() != Signals.NONE);
    }

    /** The ending adds nothing to the line that reports it. */
    private boolean repeatsStatus(JobHit hit) {
        return hit.line() == 0
                && hit.role() == Role.CONSEQUENCE
                && hit.kind() != CauseKind.HANG
                && hits.stream()
                        .anyMatch(other -> other.role().fatal()
                                && other.signal() == hit.signal()
                                && other.at().groups().containsKey("status"));
    }

    private static String identity(JobHit hit) {
        return hit.rule().id() + "/" + hit.hit().variant;
    }

    public Finding of(JobHit hit) {
        ProcessSet printed = new ProcessSet();
        ProcessSet named = new ProcessSet();
        long count = 0;
        for (JobHit same : hits) {
            if (same.hit().variant == hit.hit().variant
                    && same.rule().id().equals(hit.rule().id())) {
                count += same.hit().count;
                printed.addAll(same.hit().speakers);
                named.addAll(requireNonNullElse(same.hit().named, new ProcessSet()));
            }
        }
        Occurrence at = hit.at();
        boolean shown = at.line() > 0;
        List<String> hosts = named.hosts().isEmpty() ? printed.hosts() : named.hosts();
        return new Finding(
                hit.kind(),
                hit.rule().id(),
                hit.role(),
                expand(hit.rule().title(), hit),
                shown ? hit.source().source : null,
                shown ? at.line() : null,
                at.text(),
                count,
                shown ? Math.max(printed.processes(), named.processes()) : 0,
                hosts.isEmpty() ? borrowedHosts(hit) : hosts,
                named.ranks().isEmpty() ? printed.ranks() : named.ranks(),
                expand(advice(hit.rule()), hit),
                hit.rule().reference(),
                Backtraces.describe(hit.hit()),
                hit.rule().guess(),
                at.time(),
                hit.because());
    }

    /** A runtime's last words have no prefix, but the signal handler's line right after them does. */
    private List<String> borrowedHosts(JobHit hit) {
        return hits.stream()
                .filter(next ->
                        hit.role() == Role.CAUSE && next.order() == hit.order() && next.signal() == Signals.ABORT)
                .filter(next ->
                        next.position() > hit.position() && next.position() - hit.position() <= BORROWS_WITHIN_LINES)
                .map(next -> next.hit().speakers.hosts())
                .findFirst()
                .orElse(List.of());
    }

    /** Puts the named groups of its match into a title or into advice. */
    private static String expand(String text, JobHit hit) {
        String expanded = text;
        for (Map.Entry<String, String> group : hit.at().groups().entrySet()) {
            boolean signal = group.getKey().equals("signal") && hit.signal() != Signals.NONE;
            String value =
                    signal && !expanded.contains("signal {signal}") ? Signals.name(hit.signal()) : group.getValue();
            expanded = expanded.replace("{" + group.getKey() + "}", value);
        }
        return expanded.indexOf('{') < 0 ? expanded : expanded.replaceAll("(?<![$%])\\{[a-z]++}", "?");
    }

    private String advice(Rule rule) {
        return rule.hints().stream()
                .filter(hint -> matched.contains(hint.seen()))
                .map(Rule.Hint::advice)
                .findFirst()
                .orElse(rule.advice());
    }

    private static Role rank(Role role) {
        return role.fatal() ? Role.CAUSE : role;
    }

    /** The line that shows the end of a job whose tool no rule knows. */
    public static Finding of(EndSign sign) {
        return new Finding(
                null,
                "general.finished",
                Role.FINISH,
                "The job got to its end",
                sign.source().source,
                sign.line(),
                sign.text(),
                1,
                1,
                List.of(),
                "",
                "",
                "",
                null,
                false,
                null,
                "Line " + sign.line() + " closes a run or completes a count, and no further work follows it.");
    }
}
