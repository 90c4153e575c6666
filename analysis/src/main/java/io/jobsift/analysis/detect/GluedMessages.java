package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.Level;
import io.jobsift.analysis.template.ErrorStarts;
import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.text.Ascii;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a message that was printed onto an unfinished line. A progress bar never ends its line, a program leaves
 * "Reading..." open for its "done", and a full buffer of standard output is written out in mid-word.
 */
public final class GluedMessages {
    private static final int NONE = -1;
    private static final Pattern AFTER_DOTS = Pattern.compile("\\.++ *+(?=[A-Za-z]\\S*+ \\S++ \\S)");

    private GluedMessages() {}

    /** Where the second message begins in a message or its template, or -1 if there is none. */
    public static int secondStart(String text) {
        int afterBar = barEnd(text);
        int inWord = afterBar == NONE ? errorStart(text) : afterBar;
        return inWord == NONE ? doubtAfterDots(text) : inWord;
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

    /** A check's own answer, such as "not found", is too short to be a sentence. */
    private static int doubtAfterDots(String text) {
        int dots = text.indexOf("...");
        if (dots <= 0) {
            return NONE;
        }
        Matcher sentence = AFTER_DOTS.matcher(text).region(dots, text.length());
        return sentence.lookingAt()
                        && Lexicon.read(text.substring(0, dots)).level() == Level.OTHER
                        && Lexicon.ofMessage(text.substring(sentence.end())).doubts()
                ? sentence.end()
                : NONE;
    }

    private static int errorStart(String text) {
        for (int at = 1; at < text.length(); at++) {
            if (Character.isUpperCase(text.charAt(at))
                    && endsWord(text.charAt(at - 1))
                    && ErrorStarts.GLUED.matcher(text).region(at, text.length()).lookingAt()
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
