package io.jobsift.analysis.detect;

import io.jobsift.analysis.text.Ascii;
import java.util.List;
import java.util.Locale;

/** The size of the results on a line. */
public final class Magnitudes {
    private static final int LONGEST_NUMBER = 60;

    /** Clocks and totals of work grow without bound in a healthy run. */
    private static final List<String> GROWING =
            List.of("time", "t", "dt", "age", "years", "flops", "flos", "tokens", "bytes", "samples", "scale");

    private Magnitudes() {}

    /** The largest among a message's real numbers; whole numbers are counts and ids. */
    public static double peak(String message) {
        double peak = 0;
        int at = 0;
        while (at < message.length()) {
            int start = at;
            while (isPartOfName(message, at)) {
                at++;
            }
            int end = realEnd(message, start);
            if (end >= at
                    && end > start
                    && end - start <= LONGEST_NUMBER
                    && !isPartOfName(message, end)
                    && !grows(message, start)) {
                peak = Math.max(peak, Math.min(Double.MAX_VALUE, Double.parseDouble(message.substring(start, end))));
            }
            at = Math.max(at, end) + 1;
        }
        return peak;
    }

    private static boolean isPartOfName(String message, int at) {
        int c = at(message, at);
        return Ascii.alphanumeric(c) || c == '.' || c == '_';
    }

    /** The index after the real number that begins here, or the start if none does. */
    private static int realEnd(String message, int start) {
        int whole = skipDigits(message, start);
        int end = at(message, whole) == '.' && Ascii.digit(at(message, whole + 1))
                ? skipDigits(message, whole + 1)
                : whole;
        int sign = at(message, end + 1);
        int exponent = sign == '+' || sign == '-' ? end + 2 : end + 1;
        if ((at(message, end) | 0x20) == 'e' && Ascii.digit(at(message, exponent)) && (end > whole || sign == '+')) {
            end = skipDigits(message, exponent);
        }
        return whole > start && end > whole ? end : start;
    }

    private static boolean grows(String message, int number) {
        int end = number;
        while (end > 0 && " =:'\"".indexOf(message.charAt(end - 1)) >= 0) {
            end--;
        }
        int start = end;
        while (start > 0 && Ascii.letter(message.charAt(start - 1))) {
            start--;
        }
        return GROWING.contains(message.substring(start, end).toLowerCase(Locale.ROOT));
    }

    private static int skipDigits(String message, int from) {
        int at = from;
        while (Ascii.digit(at(message, at))) {
            at++;
        }
        return at;
    }

    private static int at(String message, int index) {
        return index < message.length() ? message.charAt(index) : 0;
    }
}
