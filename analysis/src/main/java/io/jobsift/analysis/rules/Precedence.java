package io.jobsift.analysis.rules;

import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of the rules that match one message it counts under. */
public final class Precedence {
    private static final Comparator<Match> ORDER =
            Comparator.comparingInt(Match::rank).thenComparingInt(match -> match.end() - match.start());

    private Precedence() {}

    /** {@code uncaught} says that the message ends a traceback, which no mere warning explains away. */
    public static @Nullable Match best(List<Match> matches, boolean uncaught) {
        Match noise = null;
        Match quiet = null;
        for (Match match : matches) {
            Role role = match.rule().role();
            if (role == Role.NOISE && (noise == null || noise.rule().general())) {
                noise = match;
            } else if (role == Role.FINISH || (role == Role.NOTE && quiet == null)) {
                quiet = match;
            }
        }
        Match best = null;
        for (Match match : matches) {
            Rule rule = match.rule();
            boolean against = rule.role().fatal() || (rule.role() == Role.WARNING && !uncaught);
            if (against
                    && !silenced(match, noise, uncaught)
                    && !(quiet != null && rule.guess())
                    && (best == null || ORDER.compare(match, best) > 0)) {
                best = match;
            }
        }
        return best != null ? best : noise != null ? noise : quiet;
    }

    /** Noise covers its line, but for a fatal message that was printed onto the same line. */
    private static boolean silenced(Match match, @Nullable Match noise, boolean uncaught) {
        if (noise == null) {
            return false;
        }
        if (noise.rule().general()) {
            return match.rule().general() && !uncaught;
        }
        return !match.rule().firm() || match.rule().general() || match.overlaps(noise);
    }
}
