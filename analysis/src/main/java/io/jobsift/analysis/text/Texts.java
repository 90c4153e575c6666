package io.jobsift.analysis.text;

import java.util.List;
import java.util.function.IntPredicate;

/** Cutting text without cutting a character in two. */
public final class Texts {
    private Texts() {}

    public static String cut(String text, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(longest - 2)) ? longest - 2 : longest - 1;
        return text.substring(0, end) + "…";
    }

    /** At most {@code longest} characters that include the place {@code at}. */
    public static String around(String text, int at, int longest) {
        if (text.length() <= longest || at < longest / 2) {
            return cut(text, longest);
        }
        int start = at - longest / 4;
        return cut("…" + text.substring(Character.isLowSurrogate(text.charAt(start)) ? start + 1 : start), longest);
    }

    /** It is several times quicker than a stream of the characters. */
    public static boolean hasAny(String text, IntPredicate wanted) {
        for (int i = 0; i < text.length(); i++) {
            if (wanted.test(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    public static boolean containsAny(String text, List<String> parts) {
        for (int i = 0; i < parts.size(); i++) {
            if (text.contains(parts.get(i))) {
                return true;
            }
        }
        return false;
    }

    public static boolean startsWithAny(String text, List<String> starts) {
        for (int i = 0; i < starts.size(); i++) {
            if (text.startsWith(starts.get(i))) {
                return true;
            }
        }
        return false;
    }

    public static boolean endsWithAny(String text, List<String> ends) {
        for (int i = 0; i < ends.size(); i++) {
            if (text.endsWith(ends.get(i))) {
                return true;
            }
        }
        return false;
    }
}
