package io.jobsift.search.client;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;

/** The indices. Events and logs have one for each day in UTC, so that retention can drop them whole. */
public enum Index {
    EVENTS("jobsift-events", true),
    LOGS("jobsift-logs", true),
    JOBS("jobsift-jobs", false),
    INCIDENTS("jobsift-incidents", false);

    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);

    private final String base;
    private final boolean daily;

    Index(String base, boolean daily) {
        this.base = base;
        this.daily = daily;
    }

    public String templateName() {
        return base;
    }

    /** What to search. */
    public String pattern() {
        return daily ? base + "-*" : base;
    }

    /** Where to write a document of this time. */
    public String nameAt(Instant time) {
        return daily ? base + "-" + DAY.format(time.atOffset(ZoneOffset.UTC)) : base;
    }

    /** Empty for an index that jobsift did not name, such as a restored copy. */
    public Optional<LocalDate> dayOf(String name) {
        try {
            return name.startsWith(base + "-")
                    ? Optional.of(LocalDate.parse(name.substring(base.length() + 1), DAY))
                    : Optional.empty();
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
