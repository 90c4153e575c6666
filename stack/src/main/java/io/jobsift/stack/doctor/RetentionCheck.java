package io.jobsift.stack.doctor;

import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.indexer.Retention;
import io.jobsift.search.indexer.RetentionForecast;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** Says how many days of raw logs fit into {@code retention.logs_size}. */
final class RetentionCheck {
    private static final String NAME = "retention";
    private static final double SECONDS_PER_DAY = 86_400;
    private static final double GIB = 1 << 30;

    private RetentionCheck() {}

    static CheckResult of(SearchAccess access, Retention.Limit logs) {
        return RetentionForecast.logsKeptFor(access, logs, Instant.now())
                .map(kept -> of(kept, logs))
                .orElseGet(() -> CheckResult.ok(
                        NAME, "It takes an hour of logs to tell how many days fit into retention.logs_size."));
    }

    static CheckResult of(Duration kept, Retention.Limit logs) {
        if (kept.compareTo(logs.age()) >= 0) {
            return CheckResult.ok(
                    NAME, "At the present rate all " + days(logs.age()) + " of logs fit into retention.logs_size.");
        }
        long needed = (long) Math.ceil(logs.bytes() / GIB * logs.age().toSeconds() / Math.max(1, kept.toSeconds()));
        return CheckResult.warn(
                NAME,
                "At the present rate retention.logs_size holds " + days(kept) + " of logs, not the " + days(logs.age())
                        + " of retention.logs_age. Those need " + needed + " GiB.");
    }

    private static String days(Duration span) {
        return String.format(Locale.ROOT, "%.1f days", span.toSeconds() / SECONDS_PER_DAY)
                .replace(".0 ", " ")
                .replaceFirst("^1 days", "1 day");
    }
}
