package io.jobsift.analysis;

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
record Clue(
        Rule rule,
        Seen seen,
        int order,
        Hit hit,
        Role role,
        @Nullable CauseKind kind,
        int signal) {

    static final Comparator<Clue> BY_PLACE =
            Comparator.comparingInt(Clue::order).thenComparingLong(Clue::line);

    static Clue of(RuleSet rules, Seen seen, int order, Hit hit) {
        Rule rule = rules.rule(hit.rule);
        if (rule == null) {
            rule = Rule.of(
                    hit.rule, hit.role, hit.kind, Specificity.NORMAL, "A rule that is no longer in force matched", "");
        }
        return of(rule, seen, order, hit);
    }

    static Clue of(Rule rule, Seen seen, int order, Hit hit) {
        int signal = Signals.of(hit.first.groups());
        CauseKind bySignal = rule.role().fatal() ? Signals.kind(signal) : null;
        CauseKind kind = bySignal == null ? rule.kind() : bySignal;
        if (rule.guess() && kind == CauseKind.APPLICATION) {
            kind = Topics.of(hit.latest().text()).orElse(kind);
        }
        return new Clue(rule, seen, order, hit, rule.role(), kind, signal);
    }

    Clue as(Role newRole) {
        return new Clue(rule, seen, order, hit, newRole, kind, signal);
    }

    /** An error that kept coming back is shown where it came for the last time; one that is always fatal, first. */
    Occurrence at() {
        return role.fatal() && (rule.survived() != null || hit.excused > 0) ? hit.latest() : hit.first;
    }

    long line() {
        return at().line();
    }

    /** Whether it came as often as its rule asks. */
    boolean counts() {
        return hit.longestStreak >= rule.setting().repeats();
    }

    boolean low() {
        return rule.specificity() == Specificity.LOW;
    }

    /** How many ordinary lines the source printed after its last occurrence. */
    long linesAfter() {
        return seen.ordinary - hit.lastOrdinal;
    }

    /** Whether the other comes after this in the same source, with at most so many ordinary lines between. */
    boolean shortlyBefore(Clue other, int lines) {
        return order == other.order
                && line() <= other.line()
                && other.at().ordinal() - Math.min(hit.lastOrdinal, other.at().ordinal()) <= lines;
    }
}
