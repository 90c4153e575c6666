package io.jobsift.alerts;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds incidents. */
public final class Sample {
    public static final Instant NOON = Instant.parse("2026-03-02T12:00:00Z");

    private Incident.Scope scope = Incident.Scope.JOB;
    private CauseKind kind = CauseKind.CRASH;
    private String text = "Job 4711 of ana is INVALID.";
    private @Nullable String coveredBy;
    private Instant updated = NOON;
    private long revision;

    public Sample scope(Incident.Scope value) {
        scope = value;
        return this;
    }

    public Sample kind(CauseKind value) {
        kind = value;
        return this;
    }

    public Sample text(String value) {
        text = value;
        return this;
    }

    public Sample coveredBy(@Nullable String value) {
        coveredBy = value;
        return this;
    }

    public Sample updated(Instant value) {
        updated = value;
        return this;
    }

    /** The next revision. */
    public Incident firing() {
        return next(Incident.Status.FIRING);
    }

    public Incident resolved() {
        return next(Incident.Status.RESOLVED);
    }

    private Incident next(Incident.Status status) {
        return new Incident(
                1,
                "i1",
                ++revision,
                status,
                scope,
                "hpc",
                List.of("4711"),
                List.of("k1"),
                1,
                List.of("n1"),
                List.of("ana"),
                kind,
                "test.rule",
                text,
                null,
                null,
                coveredBy,
                NOON,
                updated);
    }
}
