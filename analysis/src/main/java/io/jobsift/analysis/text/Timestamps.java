package io.jobsift.analysis.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The dates and times that lines begin with. Zones are ignored: only differences between times are used. */
public final class Timestamps {
    public static final double SECONDS_PER_DAY = 86_400;

    private static final int NO = -1;
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    private static final String DAYS = "MonTueWedThuFriSatSun";
    private static final int A_LEAP_YEAR = 2000;

    private Timestamps() {}

    /** The index after the timestamp at {@code at}, or -1 if there is none. */
    static int skip(Line line, int at) {
        int clock = clockAt(line, at);
        if (clock == NO || !isClock(line, clock)) {
            return NO;
        }
        int next = clock + 8;
        if ((line.at(next) == '.' || line.at(next) == ',') && Ascii.digit(line.at(next + 1))) {
            next = line.skipDigits(next + 1);
        }
        if (line.at(next) == 'Z') {
            return next + 1;
        }
        if ((line.at(next) == '+' || line.at(next) == '-') && pair(line, next + 1)) {
            int hours = line.skipDigits(next + 1);
            return line.at(hours) == ':' && pair(line, hours + 1) ? hours + 3 : hours;
        }
        boolean year = Ascii.letter(line.bytes[at]) && line.at(next) == ' ' && line.skipDigits(next + 1) == next + 5;
        return year ? next + 5 : next;
    }

    /** The line's own time in seconds, from some origin; null if it has none or an impossible one. */
    public static @Nullable Double seconds(Line line) {
        int at = line.timeAt;
        if (at == Line.NONE) {
            return null;
        }
        int clock = clockAt(line, at);
        double seconds = two(line, clock) * 3600 + two(line, clock + 3) * 60 + two(line, clock + 6);
        if (line.at(clock + 8) == '.' || line.at(clock + 8) == ',') {
            int digits = Math.min(line.skipDigits(clock + 9), clock + 15);
            seconds += line.number(clock + 9, digits) / Math.pow(10, digits - clock - 9.0);
        }
        try {
            return clock == at ? seconds : seconds + date(line, at, clock).toEpochDay() * SECONDS_PER_DAY;
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static LocalDate date(Line line, int at, int clock) {
        if (Ascii.letter(line.bytes[at])) {
            int day = line.skipBlanks(clock - 3);
            return LocalDate.of(A_LEAP_YEAR, nameIndex(line, clock - 7, MONTHS) + 1, line.number(day, clock - 1));
        }
        if (clock == at + 9) {
            return LocalDate.of(line.number(at, at + 4), two(line, at + 4), two(line, at + 6));
        }
        if (Ascii.digit(line.bytes[at + 2])) {
            return LocalDate.of(line.number(at, at + 4), two(line, at + 5), two(line, at + 8));
        }
        return LocalDate.of(line.number(at + 6, at + 10), two(line, at), two(line, at + 3));
    }

    /** Where the time of day would begin. */
    private static int clockAt(Line line, int at) {
        if (pair(line, at)) {
            int third = line.at(at + 2);
            if (third == ':') {
                return at;
            }
            if (line.skipDigits(at) == at + 8) {
                return line.at(at + 8) == '-' || line.at(at + 8) == ' ' ? at + 9 : NO;
            }
            boolean yearFirst = pair(line, at + 2)
                    && (line.at(at + 4) == '-' || line.at(at + 4) == '/')
                    && pair(line, at + 5)
                    && line.at(at + 7) == line.at(at + 4);
            boolean yearLast = third == '/' && pair(line, at + 3) && line.at(at + 5) == '/' && pair(line, at + 6);
            boolean dated = (yearFirst || yearLast) && pair(line, at + 8);
            return dated && (line.at(at + 10) == ' ' || line.at(at + 10) == 'T') ? at + 11 : NO;
        }
        if (line.at(at + 3) != ' ') {
            return NO;
        }
        int month = nameIndex(line, at, DAYS) == NO ? at : at + 4;
        boolean day = (line.at(month + 4) == ' ' || Ascii.digit(line.at(month + 4))) && Ascii.digit(line.at(month + 5));
        return day && line.at(month + 6) == ' ' && nameIndex(line, month, MONTHS) != NO ? month + 7 : NO;
    }

    private static int nameIndex(Line line, int at, String names) {
        for (int i = 0; i < names.length(); i += 3) {
            if (line.at(at) == names.charAt(i)
                    && line.at(at + 1) == names.charAt(i + 1)
                    && line.at(at + 2) == names.charAt(i + 2)) {
                return i / 3;
            }
        }
        return NO;
    }

    private static boolean isClock(Line line, int at) {
        return pair(line, at)
                && line.at(at + 2) == ':'
                && pair(line, at + 3)
                && line.at(at + 5) == ':'
                && pair(line, at + 6)
                && !Ascii.digit(line.at(at + 8));
    }

    private static boolean pair(Line line, int at) {
        return at + 1 < line.end && Ascii.digit(line.bytes[at]) && Ascii.digit(line.bytes[at + 1]);
    }

    private static int two(Line line, int at) {
        return line.number(at, at + 2);
    }
}
