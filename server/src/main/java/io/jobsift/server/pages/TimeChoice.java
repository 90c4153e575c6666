package io.jobsift.server.pages;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A ready-made range of the time picker. A null {@code since} is any time. */
record TimeChoice(@Nullable String since, String label) {
    static final List<TimeChoice> ALL = List.of(
            new TimeChoice("15m", "Last 15 minutes"),
            new TimeChoice("1h", "Last hour"),
            new TimeChoice("4h", "Last 4 hours"),
            new TimeChoice("24h", "Last 24 hours"),
            new TimeChoice("7d", "Last 7 days"),
            new TimeChoice("30d", "Last 30 days"),
            new TimeChoice(null, "Any time"));

    static Optional<TimeChoice> of(Address address) {
        return ALL.stream()
                .filter(choice -> address.get("until") == null && Objects.equals(choice.since, address.get("since")))
                .findFirst();
    }
}
