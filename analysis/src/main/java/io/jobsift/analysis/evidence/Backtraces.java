package io.jobsift.analysis.evidence;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.Texts;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks from a native backtrace the functions that tell where a process was. */
public final class Backtraces {
    private static final int MOST_FUNCTIONS = 3;
    private static final int LONGEST_NAME = 60;
    private static final int LOOKED_AT = 400;
    private static final Pattern FUNCTION = Pattern.compile(
            "\\(([A-Za-z_][\\w.]*+)\\+0x|(?: in |0x\\p{XDigit}++ |^at |^frame #\\d++: )([A-Za-z_][\\w:.$]*+)");

    /** Every abort passes through these. */
    private static final Set<String> UNTELLING = Set.of(
            "gsignal",
            "raise",
            "abort",
            "pthread_kill",
            "ucs_handle_error",
            "killpg",
            "__restore_rt",
            "__libc_start_main",
            "_start");

    private Backtraces() {}

    static void addFrame(Hit hit, Line frame) {
        hit.frames++;
        if (hit.functions.size() < MOST_FUNCTIONS) {
            Matcher found = FUNCTION.matcher(frame.message(LOOKED_AT));
            if (found.find()) {
                String name = requireNonNullElse(found.group(1), found.group(2));
                if (!UNTELLING.contains(name)) {
                    hit.functions.add(Texts.cut(name, LONGEST_NAME));
                }
            }
        }
    }

    /** Such as {@code in realloc ← main (25 frames)}. */
    public static @Nullable String describe(Hit hit) {
        if (hit.frames == 0) {
            return null;
        }
        String frames = hit.frames + (hit.frames == 1 ? " frame" : " frames");
        return hit.functions.isEmpty() ? frames : "in " + String.join(" ← ", hit.functions) + " (" + frames + ")";
    }
}
