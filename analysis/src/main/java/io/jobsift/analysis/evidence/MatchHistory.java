package io.jobsift.analysis.evidence;

import io.jobsift.analysis.rules.Rule;
import org.jspecify.annotations.Nullable;

/** Keeps in {@link SourceEvidence} where each rule matched last, and where attempts ended. */
final class MatchHistory {
    private static final int AFTER_WITHIN = 12;
    private static final int MOST_ATTEMPTS = 64;
    private static final int MOST_MATCHED = 1000;

    private final SourceEvidence seen;

    /** The rule of the running burst and its last line, which {@link SourceEvidence#matched} is yet to be told. */
    private @Nullable Rule repeated;

    private long repeatedLine;

    MatchHistory(SourceEvidence seen) {
        this.seen = seen;
    }

    /** The rule matches the current line. */
    void add(Rule rule) {
        settle();
        if (rule.setting().endsAttempt()
                && seen.attemptEnds.size() < MOST_ATTEMPTS
                && !seen.attemptEnds.contains(seen.position())) {
            seen.attemptEnds.add(seen.position());
        }
        if (!rule.guess() && (seen.matched.size() < MOST_MATCHED || seen.matched.containsKey(rule.id()))) {
            seen.matched.put(rule.id(), seen.position());
        }
    }

    /** The same for a line of a burst, of which only the last need be kept. */
    void addRepeat(Rule rule) {
        if (repeated == null || !repeated.id().equals(rule.id())) {
            add(rule);
            repeated = rule;
        }
        repeatedLine = seen.position();
    }

    /** Whether the rule that this one must come after, if any, matched near enough. */
    boolean isInPlace(Rule rule) {
        String after = rule.setting().after();
        return after == null || matchedWithin(after, AFTER_WITHIN);
    }

    boolean matchedWithin(String rule, int lines) {
        settle();
        Long last = seen.matched.get(rule);
        return last != null && seen.position() - last <= lines;
    }

    void settle() {
        if (repeated != null) {
            seen.matched.replace(repeated.id(), repeatedLine);
            repeated = null;
        }
    }
}
