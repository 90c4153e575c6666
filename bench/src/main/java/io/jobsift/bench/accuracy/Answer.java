package io.jobsift.bench.accuracy;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Verdict;
import org.jspecify.annotations.Nullable;

/** What one call of {@code jobsift check} said. */
sealed interface Answer {
    record Given(Verdict verdict, int exitStatus, @Nullable Cause cause) implements Answer {}

    /** The call gave no report. */
    record None(String reason) implements Answer {}

    record Cause(
            @Nullable CauseKind kind,
            @Nullable String source,
            long line,
            @Nullable String advice) {}

    default boolean is(Verdict wanted) {
        return this instanceof Given given && given.verdict() == wanted;
    }
}
