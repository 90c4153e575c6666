package io.jobsift.cli.query;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.config.UserError;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The forms in which a command can print. */
enum OutputFormat {
    TEXT,
    JSON,
    CSV,
    JUNIT;

    /** {@code --json} is short for {@code --format json}. */
    static OutputFormat chosen(@Nullable OutputFormat format, boolean json) {
        if (json && format != null && format != JSON) {
            throw new UserError("--json and --format " + format + " ask for different things. Give one of them.");
        }
        return json ? JSON : requireNonNullElse(format, TEXT);
    }

    boolean isExport() {
        return this == CSV || this == JUNIT;
    }

    String exportOfJobs() {
        return this == JUNIT ? "/exports/jobs.xml" : "/exports/jobs.csv";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
