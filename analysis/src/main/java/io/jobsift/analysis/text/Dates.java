package io.jobsift.analysis.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The date in front of a time of day, in any order of its parts. */
final class Dates {
    static final int NO = -1;

    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    private static final String DAYS = "MonTueWedThuFriSatSun";
    private static final int NAME = 3;
    private static final int YEAR = 4;
    private static final int A_LEAP_YEAR = 2000;

    private Dates() {}

    /** The index after the date at {@code at}, or -1 if there is none. */
    static int skip(Line line, int at) {
        int joined = Ascii.digit(line.at(at)) ? skipJoined(line, at) : NO;
        return joined == NO ? skipSpoken(line, at) : joined;
    }

    /** Such as {@code 20260311}, {@code 11.03.26}, {@code 11-Mar-2026} and {@code 03/11}. */
    private static int skipJoined(Line line, int at) {
        int first = line.skipDigits(at);
        int mark = line.at(first);
        if (first - at > YEAR || (mark != '-' && mark != '/' && mark != '.')) {
            return first - at == 2 * YEAR ? first : NO;
        }
        int second = isMonth(line, first + 1) ? first + 1 + NAME : line.skipDigits(first + 1);
        if (second == first + 1 || second > first + 1 + NAME) {
            return NO;
        }
        if (line.at(second) != mark) {
            return mark != '.' && first == at + 2 && second == first + 3 ? second : NO;
        }
        int third = line.skipDigits(second + 1);
        return third > second + 1 && third <= second + 1 + YEAR ? third : NO;
    }

    /** Such as {@code Mar 11}, {@code Mar 11, 2026} and {@code Wed, 11 Mar 2026}. */
    private static int skipSpoken(Line line, int at) {
        int first = nameIndex(line, at, DAYS) == NO ? at : afterGap(line, at + NAME);
        int day;
        if (isMonth(line, first) && line.at(first + NAME) == ' ') {
            day = skipDay(line, line.skipBlanks(first + NAME));
        } else {
            int number = skipDay(line, first);
            day = number != NO && line.at(number) == ' ' && isMonth(line, number + 1) ? number + 1 + NAME : NO;
        }
        if (day == NO) {
            return NO;
        }
        int year = afterGap(line, day);
        return line.skipDigits(year) == year + YEAR ? year + YEAR : day;
    }

    private static int skipDay(Line line, int at) {
        int end = line.skipDigits(at);
        return end > at && end <= at + 2 ? end : NO;
    }

    private static int afterGap(Line line, int at) {
        return line.skipBlanks(line.at(at) == ',' ? at + 1 : at);
    }

    /** The date that ends at {@code end}; null if it is impossible, or does not show which part is which. */
    static @Nullable LocalDate read(Line line, int at, int end) {
        try {
            int first = line.skipDigits(at);
            if (first == at + 2 * YEAR) {
                return LocalDate.of(line.number(at, at + YEAR), two(line, at + YEAR), two(line, at + YEAR + 2));
            }
            if (end == at + "2026-03-11".length() && first == at + YEAR) {
                return LocalDate.of(line.number(at, first), two(line, first + 1), two(line, end - 2));
            }
            if (end == at + "03/11/2026".length() && line.at(at + 2) == '/' && line.at(at + 5) == '/') {
                return LocalDate.of(line.number(end - YEAR, end), two(line, at), two(line, at + 3));
            }
            int month = end - "Mar 11".length();
            return month >= at && isMonth(line, month)
                    ? LocalDate.of(
                            A_LEAP_YEAR, nameIndex(line, month, MONTHS) + 1, line.number(line.skipBlanks(end - 2), end))
                    : null;
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static boolean isMonth(Line line, int at) {
        return nameIndex(line, at, MONTHS) != NO;
    }

    private static int nameIndex(Line line, int at, String names) {
        if (line.at(at) < 'A' || Ascii.letter(line.at(at + NAME))) {
            return NO;
        }
        for (int i = 0; i < names.length(); i += NAME) {
            if (line.at(at) == names.charAt(i)
                    && line.at(at + 1) == names.charAt(i + 1)
                    && line.at(at + 2) == names.charAt(i + 2)) {
                return i / NAME;
            }
        }
        return NO;
    }

    private static int two(Line line, int at) {
        return line.number(at, at + 2);
    }
}
