package io.jobsift.server.pages;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Numbers and times in the words that the pages use. */
final class Figures {
    private static final DateTimeFormatter UTC =
            DateTimeFormatter.ofPattern("MMM d, HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final long MINUTE = 60;
    private static final long HOUR = 60 * MINUTE;
    private static final long DAY = 24 * HOUR;

    private Figures() {}

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Three significant digits or all whole ones. */
    static String decimal(double number) {
        if (Math.abs(number) >= 100 || !Double.isFinite(number)) {
            return String.format(Locale.ROOT, "%,.0f", number);
        }
        return BigDecimal.valueOf(number)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Such as {@code 1 job} or {@code 1,024 processes}. */
    static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    /** The two largest units, such as {@code 2 h 5 min}. */
    static String span(double length) {
        long seconds = Math.max(0, Math.round(length));
        if (seconds >= DAY) {
            return units(seconds / DAY, "d", seconds % DAY / HOUR, "h");
        }
        if (seconds >= HOUR) {
            return units(seconds / HOUR, "h", seconds % HOUR / MINUTE, "min");
        }
        return seconds >= MINUTE ? units(seconds / MINUTE, "min", seconds % MINUTE, "s") : seconds + " s";
    }

    /** Per second, minute or hour: the first that makes it at least one. */
    static String pace(double perSecond) {
        if (perSecond >= 1) {
            return decimal(perSecond) + " a second";
        }
        return perSecond * MINUTE >= 1
                ? decimal(perSecond * MINUTE) + " a minute"
                : decimal(perSecond * HOUR) + " an hour";
    }

    /** With one decimal, so that a column of them lines up. */
    static String tenths(double number) {
        return String.format(Locale.ROOT, "%,.1f", number);
    }

    static String age(Instant then, Instant now) {
        long seconds = Duration.between(then, now).toSeconds();
        if (seconds < MINUTE) {
            return "just now";
        }
        long unit = seconds >= 2 * DAY ? DAY : seconds >= HOUR ? HOUR : MINUTE;
        return span((double) (seconds - seconds % unit)) + " ago";
    }

    /** What a browser without scripts shows; with them it shows local time. */
    static String utc(Instant time) {
        return UTC.format(time);
    }

    /** A length in an SVG image. */
    static String percent(double part, double whole) {
        return String.format(Locale.ROOT, "%.2f%%", whole <= 0 ? 0 : 100 * part / whole);
    }

    private static String units(long large, String largeUnit, long small, String smallUnit) {
        return large + " " + largeUnit + (small == 0 ? "" : " " + small + " " + smallUnit);
    }
}
