package io.jobsift.processors.runtime;

import java.util.regex.Pattern;

/** Bounds on text that others chose. */
public final class Text {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private Text() {}

    /** One printable line of at most {@code longest} characters. */
    public static String line(String text, int longest) {
        return UNPRINTABLE
                .matcher(text.length() <= longest ? text : cut(text, longest - 1))
                .replaceAll(" ");
    }

    public static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length) + "…";
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
