package io.jobsift.search.client;

import io.jobsift.config.Units;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** From {@code since}, inclusive, to {@code until}, exclusive. Null leaves that side open. */
public record TimeRange(@Nullable Instant since, @Nullable Instant until) {
    public static final TimeRange ALL = new TimeRange(null, null);

    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern LOCAL_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+");
    private static final Pattern ZONED_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT.+");

    public TimeRange {
        if (since != null && until != null && since.isAfter(until)) {
            throw new QueryException("The time range ends (" + until + ") before it begins (" + since + ").");
        }
    }

    /** Each side is blank, {@code now}, an age such as {@code 2h}, or an ISO 8601 date or time (UTC by default). */
    public static TimeRange parse(@Nullable String since, @Nullable String until, Instant now) {
        return new TimeRange(side(since, now), side(until, now));
    }

    private static @Nullable Instant side(@Nullable String text, Instant now) {
        if (text == null || text.isBlank()) {
            return null;
        }
        return instant(text.strip(), now).orElseThrow(() -> new QueryException(notATime(text)));
    }

    public static String notATime(String text) {
        return "\"" + text + "\" is not a time. Give an age such as 90s, 15m, 2h, 7d or 4w, or a time such as"
                + " 2026-03-01 12:00 or 2026-03-01T12:00+01:00.";
    }

    public static Optional<Instant> instant(String text, Instant now) {
        if (text.equals("now")) {
            return Optional.of(now);
        }
        Optional<Duration> age = Units.findDuration(text.replaceFirst("^now-", ""));
        if (age.isPresent()) {
            return Optional.of(Collections.max(List.of(now.minus(age.get()), Instant.EPOCH)));
        }
        String iso = iso(text);
        String zoned = DATE.matcher(iso).matches()
                ? iso + "T00:00Z"
                : LOCAL_TIME.matcher(iso).matches() ? iso + "Z" : iso;
        try {
            return ZONED_TIME.matcher(zoned).matches()
                    ? Optional.of(OffsetDateTime.parse(zoned).toInstant())
                    : Optional.empty();
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** What to tell someone who has found nothing with this time, if it names no zone. */
    public static Optional<String> zoneNote(@Nullable String text) {
        String iso = text == null ? "" : iso(text.strip());
        return DATE.matcher(iso).matches() || LOCAL_TIME.matcher(iso).matches()
                ? Optional.of("\"" + text
                        + "\" was taken as UTC. For another zone add its offset, as in 2026-03-01T12:00+01:00.")
                : Optional.empty();
    }

    /** People write a space for the T and before the zone, and no leading zero in the hour. */
    private static String iso(String text) {
        return text.replaceFirst("(?<=\\d) +(?=\\d\\d?:)", "T")
                .replaceFirst("T(?=\\d:)", "T0")
                .replaceFirst(" *UTC$", "Z")
                .replaceFirst(" +(?=[-+Z])", "");
    }
}
