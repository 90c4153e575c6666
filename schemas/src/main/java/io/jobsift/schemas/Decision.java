package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A person's verdict in place of the computed one, on {@link Topic#DECISIONS} under the job's key.
 *
 * @param verdict null withdraws an earlier decision
 * @param report the report that the person saw, so that a job whose state has expired can still be overruled
 */
public record Decision(int schema, @Nullable Verdict verdict, String reason, String by, Instant at, Report report) {
    public static final int SCHEMA = 1;

    public Decision {
        requireNonNull(reason, "reason");
        requireNonNull(by, "by");
        requireNonNull(at, "at");
        requireNonNull(report, "report");
    }
}
