package io.jobsift.search.language;

import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.TimeRange;
import java.time.Instant;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the value after a field's name. Each method throws {@link QueryException} with the value's position. */
final class ValueParser {
    private static final int MOST_WILDCARDS = 8;
    private static final int LONGEST_PATTERN = 256;
    private static final Pattern ESCAPED = Pattern.compile("\\\\([\\p{Punct} ])");
    private static final Pattern SPAN = Pattern.compile("(\\d+)-(\\d+)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    private final Instant now;
    private final Collection<String> hints;

    /** {@code hints} gets what to say if nothing is found. */
    ValueParser(Instant now, Collection<String> hints) {
        this.hints = hints;
        this.now = now;
    }

    /** A word as it was typed, with its wildcards and backslashes. */
    Clause word(Field field, String typed, int at) {
        if (typed.equals("*")) {
            return new Clause.Exists(field);
        }
        String unescaped = ESCAPED.matcher(typed).replaceAll("");
        if (!Glob.hasWildcard(unescaped)) {
            return value(field, ESCAPED.matcher(typed).replaceAll("$1"), false, at);
        }
        if (typed.length() > LONGEST_PATTERN
                || unescaped.chars().filter(c -> c == '*').count() > MOST_WILDCARDS) {
            throw new QueryException(
                    "A word with wildcards has at most " + MOST_WILDCARDS + " stars and " + LONGEST_PATTERN
                            + " characters.",
                    at);
        }
        // In a text, an escaped wildcard lies between words like any other mark.
        String pattern = field == Field.TEXT
                ? ESCAPED.matcher(typed.replaceAll("\\\\[*?\\\\]", " ")).replaceAll("$1")
                : typed;
        return value(field, pattern, true, at);
    }

    Clause quoted(Field field, String value, int at) {
        return value(field, value, false, at);
    }

    private Clause value(Field field, String value, boolean wildcards, int at) {
        return switch (field.type()) {
            case WORDS -> new Words(value, wildcards);
            case NAME -> new Clause.Is(field, value, wildcards);
            case CHOICE -> choice(field, value.toLowerCase(Locale.ROOT), wildcards, at);
            case NUMBER -> numbers(field, value, at);
            case TIME -> throw new QueryException("Compare time with < or >, as in time>2h.", at);
        };
    }

    /** {@code operator} is one of {@code <}, {@code <=}, {@code >} and {@code >=}. */
    Clause compared(Field field, String operator, String value, int at) {
        long bound = bound(field, value, at);
        int step = operator.endsWith("=") ? 0 : 1;
        return operator.startsWith(">")
                ? new Clause.Between(field, bound + step, null)
                : new Clause.Between(field, null, bound - step);
    }

    /** {@code opening} and {@code closing} are square brackets where the end is inclusive, and braces where it is not. */
    Clause between(Field field, char opening, String least, String most, char closing, int at) {
        Long low = least.equals("*") ? null : bound(field, least, at);
        Long high = most.equals("*") ? null : bound(field, most, at);
        if (low != null && high != null && low > high) {
            throw new QueryException("This range ends before it begins.", at);
        }
        return low == null && high == null
                ? new Clause.Exists(field)
                : new Clause.Between(
                        field,
                        low == null ? null : low + (opening == '{' ? 1 : 0),
                        high == null ? null : high - (closing == '}' ? 1 : 0));
    }

    private static Clause choice(Field field, String value, boolean wildcards, int at) {
        if (wildcards && field != Field.FOLDED) {
            return new Clause.Is(field, value, true);
        }
        if (!field.choices().contains(value)) {
            throw new QueryException(field.label() + " is one of " + String.join(", ", field.choices()) + ".", at);
        }
        return new Clause.Is(field, value, false);
    }

    private Clause numbers(Field field, String value, int at) {
        Matcher span = SPAN.matcher(value);
        return span.matches()
                ? between(field, '[', span.group(1), span.group(2), ']', at)
                : between(field, '[', value, value, ']', at);
    }

    private long bound(Field field, String value, int at) {
        if (field.type() == Field.Type.TIME) {
            TimeRange.zoneNote(value).ifPresent(hints::add);
            return TimeRange.instant(value, now)
                    .orElseThrow(() -> new QueryException(TimeRange.notATime(value), at))
                    .toEpochMilli();
        }
        if (field.type() != Field.Type.NUMBER) {
            throw new QueryException(field.label() + " has no order, so it takes no range. Use * as in host:n01*.", at);
        }
        if (!NUMBER.matcher(value).matches() || Long.parseLong(value) > field.largest()) {
            throw new QueryException(
                    field.label() + " takes a whole number up to " + field.largest() + ", or a range such as 0-15.",
                    at);
        }
        return Long.parseLong(value);
    }
}
