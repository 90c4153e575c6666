package io.jobsift.analysis;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One place where a rule matched.
 *
 * @param ordinal how many ordinary lines came before it: the measure of how close two findings are
 */
record Occurrence(
        long line,
        long ordinal,
        String text,
        Map<String, String> groups,
        Tone tone,
        @Nullable Instant time) {
    enum Tone {
        PLAIN,
        /** An exception's text with no traceback above it, as a handler prints it. */
        PRINTED,
        /** The last line of a traceback. */
        UNCAUGHT,
        /** The last line of a traceback that ended only a thread. */
        IN_THREAD,
        /** The last line of a traceback that the program says it handles. */
        LOGGED
    }

    boolean uncaught() {
        return tone == Tone.UNCAUGHT;
    }
}
