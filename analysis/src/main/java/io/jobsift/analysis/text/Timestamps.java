package io.jobsift.analysis.text;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dates and times that lines begin with. Zones are ignored: only differences between times are used. */
public final class Timestamps {
    public static final double SECONDS_PER_DAY = 86_400;

    private static final int NO = -1;
    private static final int HALF_DAY = 12;

    private Timestamps() {}

    /** The index after the timestamp at {@code at}, or -1 if there is none. */
    static int skip(Line line, int at) {
        int clock = clockAt(line, at);
        if (clock == NO) {
            return NO;
        }
        int next = afterClock(line, clock);
        if (line.at(next) == 'Z') {
            return next + 1;
        }
        if (isOffset(line, next)) {
            int hours = line.skipDigits(next + 1);
            return line.at(hours) == ':' && pair(line, hours + 1) ? hours + 3 : hours;
        }
        if (line.at(next) != ' ') {
            return next;
        }
        if (Ascii.letter(line.bytes[at]) && endsInHoursOfZone(line, next)) {
            return NO;
        }
        int zone = skipAny(line, skipAny(line, next, DateLines.HALVES), DateLines.ZONES);
        int digits = line.skipDigits(zone + 2);
        boolean year = Ascii.letter(line.bytes[at]) && Ascii.digit(line.at(zone + 1)) && !followsYear(line, clock);
        boolean offset = clock > at && isOffset(line, zone + 1) && line.at(digits) != '.';
        int end = (year && digits == zone + 5) || (offset && digits == zone + 6) ? digits : zone;
        // What the date command prints has no message after it, and is known by its zone.
        return end < line.end || zone == next ? end : next;
    }

    /** The line's own time in seconds, from some origin; null if it has none, or its date cannot be told. */
    public static @Nullable Double seconds(Line line) {
        int at = line.timeAt;
        if (at == Line.NONE) {
            return null;
        }
        int clock = clockAt(line, at);
        int colon = line.skipDigits(clock);
        int end = afterClock(line, clock);
        int hours = line.number(clock, colon);
        if (line.has(end, " AM") || line.has(end, " PM")) {
            hours = hours % HALF_DAY + (line.at(end + 1) == 'P' ? HALF_DAY : 0);
        }
        double seconds = hours * 3600 + line.number(colon + 1, colon + 3) * 60 + line.number(colon + 4, colon + 6);
        if (end > colon + 6) {
            int digits = Math.min(end, colon + 13);
            seconds += line.number(colon + 7, digits) / Math.pow(10, digits - colon - 7.0);
        }
        if (clock == at) {
            return seconds;
        }
        LocalDate date = Dates.read(line, at, Dates.skip(line, at));
        return date == null ? null : seconds + date.toEpochDay() * SECONDS_PER_DAY;
    }

    /** Where the time of day begins. Without a date or a bracket, a single digit of hours is a duration's. */
    private static int clockAt(Line line, int at) {
        if (isClock(line, at)) {
            return pair(line, at) || (at > line.start && line.bytes[at - 1] == '[') ? at : NO;
        }
        int date = Dates.skip(line, at);
        if (date == NO || " T_-:,".indexOf(line.at(date)) < 0) {
            return NO;
        }
        int clock = line.skipBlanks(date + 1);
        return isClock(line, clock) ? clock : NO;
    }

    private static boolean followsYear(Line line, int clock) {
        return line.skipDigits(clock - "2026 ".length()) == clock - 1;
    }

    private static boolean isClock(Line line, int at) {
        int colon = pair(line, at) ? at + 2 : at + 1;
        return line.at(colon) == ':'
                && Ascii.digit(line.at(at))
                && pair(line, colon + 1)
                && line.at(colon + 3) == ':'
                && pair(line, colon + 4)
                && !Ascii.digit(line.at(colon + 6));
    }

    private static int afterClock(Line line, int clock) {
        int next = line.skipDigits(clock) + ":00:00".length();
        boolean fraction = (line.at(next) == '.' || line.at(next) == ',') && Ascii.digit(line.at(next + 1));
        return fraction ? line.skipDigits(next + 1) : next;
    }

    /** Where a zone has no name, the date command ends in the like of {@code +08 2026}. That would leave only numbers. */
    private static boolean endsInHoursOfZone(Line line, int at) {
        return isOffset(line, at + 1) && line.at(at + 4) == ' ' && line.skipDigits(at + 5) == line.end;
    }

    private static boolean isOffset(Line line, int at) {
        return (line.at(at) == '+' || line.at(at) == '-') && pair(line, at + 1);
    }

    /** Skips a blank and one of the words, which are in capitals. */
    private static int skipAny(Line line, int at, List<String> words) {
        int end = at + 1;
        while (line.at(end) >= 'A' && line.at(end) <= 'Z') {
            end++;
        }
        if (end == at + 1 || line.at(at) != ' ' || Ascii.letter(line.at(end))) {
            return at;
        }
        for (String word : words) {
            if (word.length() == end - at - 1 && line.has(at + 1, word)) {
                return end;
            }
        }
        return at;
    }

    private static boolean pair(Line line, int at) {
        return at + 1 < line.end && Ascii.digit(line.bytes[at]) && Ascii.digit(line.bytes[at + 1]);
    }
}
