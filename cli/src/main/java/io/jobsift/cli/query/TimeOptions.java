package io.jobsift.cli.query;

import io.jobsift.search.client.TimeRange;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The time that a command asks about. */
final class TimeOptions {
    @Option(
            names = "--since",
            paramLabel = "TIME",
            description =
                    "From an age such as 15m, 2h or 7d, or from a time such as '2026-03-01 12:00', in UTC unless it has an offset.")
    private @Nullable String since;

    @Option(names = "--until", paramLabel = "TIME", description = "Up to such a time.")
    private @Nullable String until;

    boolean isOpen() {
        return since == null && until == null;
    }

    ApiPath limit(ApiPath path) {
        return path.with("since", since).with("until", until);
    }

    /** Someone who finds nothing may have meant their own zone. */
    void explain(long found) {
        if (found == 0) {
            TimeRange.zoneNote(since).or(() -> TimeRange.zoneNote(until)).ifPresent(ApiCommand::note);
        }
    }
}
