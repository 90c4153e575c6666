package io.jobsift.analysis.diagnose;

import io.jobsift.analysis.evidence.Hit;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A hit as the judge weighs it.
 *
 * @param order of its source among the job's; the ending comes after all
 * @param role what it counts as in this job, which for an error that was outlived is less than its rule says
 */
public record JobHit(
        Rule rule,
        SourceEvidence seen,
        int order,
        Hit hit,
        Role role,
        @Nullable CauseKind kind,
        int signal) {

    static final Comparator<JobHit> BY_PLACE =
            Comparator.comparingInt(JobHit::order).thenComparingLong(JobHit::line);

    public static JobHit of(RuleSet rules, SourceEvidence seen, int order, Hit hit) {
        Rule rule = rules.rule(hit.rule);
        if (rule == null) {
            rule = Rule.of(
                    hit.rule, hit.role, hit.kind, Specificity.NORMAL, "A rule that is no longer in force matched", "");
        }
        return of(rule, seen, order, hit);
    }

    public static JobHit of(Rule rule, SourceEvidence seen, int order, Hit hit) {
        int signal = Signals.of(hit.first.groups());
        CauseKind bySignal = rule.role().fatal() ? Signals.kind(signal) : null;
        CauseKind kind = bySignal == null ? rule.kind() : bySignal;
        if (rule.guess() && kind == CauseKind.APPLICATION) {
            kind = CauseKeywords.of(hit.latest().text()).orElse(kind);
        }
        return new JobHit(rule, seen, order, hit, rule.role(), kind, signal);
    }

    JobHit as(Role newRole) {
        return new JobHit(rule, seen, order, hit, newRole, kind, signal);
    }

    /** An error that kept coming back is shown where it came for the last time; one that is always fatal, first. */
    Occurrence at() {
        return role.fatal() && (rule.survived() != null || hit.excused > 0) ? hit.latest() : hit.first;
    }

    public long line() {
        return at().line();
    }

    /** Whether it came as often as its rule asks. */
    public boolean counts() {
        return hit.longestStreak >= rule.setting().repeats();
    }

    boolean low() {
        return rule.specificity() == Specificity.LOW;
    }

    /** How many ordinary lines the source printed after its last occurrence. */
    public long linesAfter() {
        return seen.ordinary - hit.lastOrdinal;
    }

    /** Whether the other comes after this in the same source, with at most so many ordinary lines between. */
    boolean shortlyBefore(JobHit other, int lines) {
        return order == other.order
                && line() <= other.line()
                && other.at().ordinal() - Math.min(hit.lastOrdinal, other.at().ordinal()) <= lines;
    }
}
