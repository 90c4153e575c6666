package io.jobsift.analysis.rules;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A rule's match in a message.
 *
 * @param groups the named groups that took part, without the digit that tells alternatives apart
 */
public record Match(Rule rule, int start, int end, Map<String, String> groups) {
    /** On one line, the match with the highest rank counts. */
    int rank() {
        boolean low = rule.specificity() == Specificity.LOW;
        boolean high = rule.specificity() == Specificity.HIGH;
        int rank = switch (rule.role()) {
            case CAUSE -> low ? 2 : high ? 8 : 7;
            case CONSEQUENCE -> low ? 4 : high ? 6 : 5;
            case WARNING -> low ? 1 : 3;
            case NOISE, FINISH, NOTE -> 0;
        };
        if (rule.guess()) {
            return rank - 20;
        }
        // An errno string says more than a line that only announces a failure, and less than any other rule.
        return rule.general() ? (low ? rank - 10 : 5) : 2 * rank;
    }

    public boolean isOf(@Nullable Match other) {
        return other != null && rule.id().equals(other.rule.id());
    }

    boolean overlaps(Match other) {
        return start < other.end && other.start < end;
    }
}
