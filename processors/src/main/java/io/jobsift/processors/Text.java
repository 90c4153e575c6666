package io.jobsift.processors;

import io.jobsift.schemas.FormatException;
import org.jspecify.annotations.Nullable;

/** Bounds on text that others chose. */
final class Text {
    private Text() {}

    static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length) + "…";
    }

    static void refuseLonger(int length, String what, @Nullable String text) {
        if (text != null && text.length() > length) {
            throw new FormatException("The " + what + " has more than " + length + " characters");
        }
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
