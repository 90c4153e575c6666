package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Tone;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One place where a rule matched.
 *
 * @param position see {@link SourceEvidence#position}
 * @param ordinal how many ordinary lines came before it: the measure of how close two findings are
 * @param time when it was written, by the shipper's clock
 * @param clock the line's own time in seconds, from some origin
 */
public record Occurrence(
        long line,
        long position,
        long ordinal,
        String text,
        Map<String, String> groups,
        Tone tone,
        @Nullable Instant time,
        @Nullable Double clock) {
    public Occurrence {
        position = Math.max(line, position);
    }

    /** One that no line shows. */
    public static Occurrence nowhere(String text, Map<String, String> groups) {
        return new Occurrence(0, 0, 0, text, groups, Tone.PLAIN, null, null);
    }

    public boolean uncaught() {
        return tone.uncaught();
    }
}
