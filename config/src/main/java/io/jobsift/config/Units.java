package io.jobsift.config;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations and sizes as users write them, in settings, options and queries alike. */
public final class Units {
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,6}) ?([A-Za-z]+)");
    private static final Map<String, Long> SECONDS =
            Map.of("s", 1L, "m", 60L, "h", 3_600L, "d", 86_400L, "w", 604_800L);
    private static final Map<String, Long> BYTES =
            Map.of("KiB", 1L << 10, "MiB", 1L << 20, "GiB", 1L << 30, "TiB", 1L << 40);

    private Units() {}

    /** A time above zero. Otherwise it throws {@link IllegalArgumentException} with words that follow "must be". */
    public static Duration duration(String text) {
        return findDuration(text)
                .filter(duration -> !duration.isZero())
                .orElseThrow(() -> new IllegalArgumentException("a time such as 30s, 10m, 12h, 7d or 4w"));
    }

    /** For where other text is allowed too. Zero is a duration here. */
    public static Optional<Duration> findDuration(String text) {
        return amount(text, SECONDS).map(Duration::ofSeconds);
    }

    /** Bytes, above zero. It refuses as {@link #duration} does. */
    public static long size(String text) {
        return amount(text, BYTES)
                .filter(bytes -> bytes > 0)
                .orElseThrow(() -> new IllegalArgumentException("a size such as 500MiB, 20GiB or 2TiB"));
    }

    private static Optional<Long> amount(String text, Map<String, Long> units) {
        Matcher matcher = AMOUNT.matcher(text);
        return matcher.matches()
                ? Optional.ofNullable(units.get(matcher.group(2))).map(unit -> unit * Long.parseLong(matcher.group(1)))
                : Optional.empty();
    }
}
