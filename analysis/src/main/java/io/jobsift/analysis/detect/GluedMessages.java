package io.jobsift.analysis.detect;

import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.text.Ascii;
import java.util.regex.Pattern;

/**
 * Finds a message that was printed onto an unfinished line. A progress bar never ends its line, and a full buffer of
 * standard output is written out in mid-word.
 */
public final class GluedMessages {
    private static final int NONE = -1;
    private static final Pattern ERROR = Pattern.compile(
            "(?:ERROR|ERR|FATAL|Error|Fatal error)(?:[:!] *+[A-Za-z]| in )|(?:Cannot|Can't|Could not|Couldn't|Unable to|Failed to) [a-z]");

    private GluedMessages() {}

    /** Where the second message begins in a message or its template, or -1 if there is none. */
    public static int secondStart(String text) {
        int afterBar = barEnd(text);
        return afterBar == NONE ? errorStart(text) : afterBar;
    }

    public static boolean followsBar(String text) {
        return barEnd(text) != NONE;
    }

    /** After a tqdm bar's closing bracket. */
    private static int barEnd(String text) {
        int bar = text.indexOf("%|");
        // A bar without a total is only a count and a rate.
        int count = bar < 0 ? text.indexOf("it [") : -1;
        int rate = bar >= 0 ? text.indexOf('<', bar) : count < 0 ? -1 : text.indexOf("it", count + 2);
        int close = rate < 0 ? -1 : text.indexOf(']', rate);
        return close < 0 || close + 3 > text.length() ? NONE : close + 1;
    }

    private static int errorStart(String text) {
        for (int at = 1; at < text.length(); at++) {
            if (Character.isUpperCase(text.charAt(at))
                    && endsWord(text.charAt(at - 1))
                    && ERROR.matcher(text).region(at, text.length()).lookingAt()
                    && !(text.startsWith("Error", at) && endsName(text, at))) {
                return at;
            }
        }
        return NONE;
    }

    private static boolean endsWord(char c) {
        return (c >= 'a' && c <= 'z') || Ascii.digit(c) || c == Masker.MASK;
    }

    /** Whether the word before this place may be an exception's name: it is the line's first, or has a capital. */
    private static boolean endsName(String text, int end) {
        int start = text.lastIndexOf(' ', end) + 1;
        return start == 0 || text.substring(start, end).chars().anyMatch(Character::isUpperCase);
    }
}
