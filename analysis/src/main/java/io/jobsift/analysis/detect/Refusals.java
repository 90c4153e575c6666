package io.jobsift.analysis.detect;

import java.util.regex.Pattern;

/** Tells the complaints that a program most likely stopped for from those that it made in passing. */
public final class Refusals {
    /** Programs sign their diagnostics, as in {@code sort: …} and {@code in.txt:4: …}. */
    private static final Pattern SIGNED =
            Pattern.compile("(?:[a-z][a-z\\d.+-]*+(?: [a-z]++)?|[^\\s:]++:\\d++(?::\\d++)?): ++\\S++ \\S");

    /** A table of counts names what may go wrong, whether or not it did. */
    private static final Pattern NONE_COUNTED = Pattern.compile("(?: {2}|\\t)0$");

    private Refusals() {}

    /** Whether a complaint is signed or reads like a reason for stopping, and is about something that is needed. */
    public static boolean isOne(String complaint) {
        return (SIGNED.matcher(complaint).lookingAt() || StopReasons.score(complaint) >= Grades.OUTWEIGHS_LATER_OUTPUT)
                && !Lexicon.ofMessage(complaint).isAboutSpare()
                && !NONE_COUNTED.matcher(complaint).find();
    }
}
