package io.jobsift.analysis.progress;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Estimates in words, no more exact than they are. */
public final class Quantities {
    private static final double MINUTE = 60;
    private static final double HOUR = 60 * MINUTE;
    private static final double DAY = 24 * HOUR;

    private Quantities() {}

    /** To two significant digits, such as {@code 1,000} or {@code 3.4}. */
    public static String rounded(double value) {
        BigDecimal rounded = new BigDecimal(Math.min(value, Long.MAX_VALUE))
                .round(new MathContext(2))
                .stripTrailingZeros();
        return value < 100 ? rounded.toPlainString() : String.format(Locale.ROOT, "%,d", rounded.toBigInteger());
    }

    public static String duration(double seconds) {
        if (seconds >= 2 * DAY) {
            return rounded(seconds / DAY) + " days";
        }
        if (seconds >= 2 * HOUR) {
            return rounded(seconds / HOUR) + " hours";
        }
        return seconds >= 2 * MINUTE ? rounded(seconds / MINUTE) + " minutes" : rounded(seconds) + " seconds";
    }
}
