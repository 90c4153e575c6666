package io.jobsift.analysis.detect;

import java.util.regex.Pattern;

/** Tells the complaints that a program most likely stopped for from those that it made in passing. */
public final class Refusals {
    /** A table of counts names what may go wrong, whether or not it did. */
    private static final Pattern NONE_COUNTED = Pattern.compile("(?: {2}|\\t)0$");

    private Refusals() {}

    /** Whether any message is signed, and is faintly like a reason for stopping or ends in an exclamation. */
    public static boolean isFaintOne(String message) {
        if (!Signatures.isSigned(message)) {
            return false;
        }
        Wording wording = Lexicon.ofMessage(message);
        return !wording.softened()
                && wording.closing() <= 0
                && (message.endsWith("!") || StopReasons.score(message) >= Grades.FAINTLY_A_REASON);
    }

    /** Whether a complaint is signed or reads like a reason for stopping, and is about something that is needed. */
    public static boolean isOne(String complaint) {
        return (Signatures.isSigned(complaint) || StopReasons.score(complaint) >= Grades.OUTWEIGHS_LATER_OUTPUT)
                && !Lexicon.ofMessage(complaint).isAboutSpare()
                && !NONE_COUNTED.matcher(complaint).find();
    }
}
