package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Tone;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One place where a rule matched.
 *
 * @param ordinal how many ordinary lines came before it: the measure of how close two findings are
 */
public record Occurrence(
        long line,
        long ordinal,
        String text,
        Map<String, String> groups,
        Tone tone,
        @Nullable Instant time) {

    public boolean uncaught() {
        return tone == Tone.UNCAUGHT;
    }
}
