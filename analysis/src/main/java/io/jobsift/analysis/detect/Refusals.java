package io.jobsift.analysis.detect;

/** Tells the complaints that a program most likely stopped for from those that it made in passing. */
public final class Refusals {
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
                && !Tables.countsNone(complaint);
    }
}
