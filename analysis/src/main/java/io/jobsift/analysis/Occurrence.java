package io.jobsift.analysis;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One place where a rule matched.
 *
 * @param ordinal how many ordinary lines came before it: the measure of how close two findings are
 * @param uncaught it is the last line of a traceback
 */
record Occurrence(
        long line,
        long ordinal,
        String text,
        Map<String, String> groups,
        boolean uncaught,
        @Nullable Instant time) {}
