package io.jobsift.analysis.text;

import java.util.List;
import java.util.regex.Pattern;

/** Knows the lines that hold only the date, which scripts print between their steps, in any locale and time zone. */
public final class DateLines {
    static final List<String> HALVES = List.of("AM", "PM");
    static final List<String> ZONES =
            List.of(("UTC GMT BST WET WEST CET CEST MET MEST EET EEST MSK IDT SAST WAT EAT PKT IST HKT SGT "
                            + "WIB JST KST AWST ACST ACDT AEST AEDT NZST NZDT HST AKST AKDT PST PDT MST MDT CST CDT EST EDT "
                            + "AST ADT NST NDT BRT BRST")
                    .split(" "));

    private static final int LONGEST = 56;

    /** A number, in a message or in its template. */
    private static final String N = "[\\d#]++";

    private static final String HALF = "(?:" + String.join("|", HALVES) + ")";
    private static final String ZONE = "(?:" + String.join("|", ZONES) + ")";
    private static final String AFTER_CLOCK = "(?:" + HALF + "(?: " + ZONE + ")?+|" + ZONE + ")";
    private static final String CLOCK = " " + N + ":" + N + ":" + N + ",?+ ";
    private static final String WEEKDAY = "(?:[A-Z][a-z]{2,5}day|\\p{L}{2,4}+)[.,]?+ ++";
    private static final String DAY = N + "\\.?+";
    private static final String MONTH = "\\p{L}{3,9}+\\.?+";

    /** An English date is a prefix, and this is what is left of its line. */
    private static final String REST = AFTER_CLOCK + "(?: (?:\\d{4}|#))?+";

    private static final String YEAR_LAST =
            WEEKDAY + "(?:" + DAY + " " + MONTH + "|" + MONTH + " ++" + DAY + ")" + CLOCK + AFTER_CLOCK + " " + N;
    private static final String ZONE_LAST =
            "(?:" + WEEKDAY + ")?+" + DAY + " " + MONTH + " " + N + ",?+" + CLOCK + AFTER_CLOCK;
    private static final String ZONE_IN_HOURS =
            "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) [\\w# ]{5,6}" + CLOCK + "[-+]?+" + N + " " + N;
    private static final String EAST_ASIAN = N + "(?:[年년]|\\. " + N + "\\. )[^A-Za-z]{1,50}+" + ZONE;
    private static final Pattern DATE =
            Pattern.compile(String.join("|", REST, YEAR_LAST, ZONE_LAST, ZONE_IN_HOURS, EAST_ASIAN));

    private DateLines() {}

    /** Whether a message or a template has the form of one. Any short word may stand for the day of the week. */
    public static boolean isOne(String message) {
        return message.length() <= LONGEST && DATE.matcher(message).matches();
    }
}
