package io.jobsift.alerts.silence;

import static java.util.Objects.requireNonNull;

import io.jobsift.alerts.routing.Subject;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Holds back the incidents that meet all of its conditions for a while. It lives on {@link Topic#SILENCES} under its id.
 */
public record Silence(
        int schema, String id, Conditions conditions, String reason, String by, Instant from, Instant until) {
    public static final int SCHEMA = 1;

    public Silence {
        if (schema != SCHEMA) {
            throw new IllegalArgumentException("its version is " + schema + ", and this release reads " + SCHEMA);
        }
        requireNonNull(id, "id");
        requireNonNull(conditions, "conditions");
        requireNonNull(reason, "reason");
        requireNonNull(by, "by");
        requireNonNull(from, "from");
        requireNonNull(until, "until");
    }

    public boolean expiredAt(Instant time) {
        return !time.isBefore(until);
    }

    /** The same, but only for the job incidents of one owner. */
    public Silence narrowedTo(String owner) {
        Conditions own = new Conditions(
                conditions.incident,
                conditions.cluster,
                conditions.scope,
                conditions.kind,
                conditions.rule,
                conditions.host,
                conditions.job,
                owner);
        return new Silence(schema, id, own, reason, by, from, until);
    }

    /** Whether that owner made it for their own jobs, and so may end it. */
    public boolean belongsTo(String owner) {
        return by.equals(owner) && owner.equals(conditions.owner);
    }

    public Silence endedAt(Instant time) {
        return expiredAt(time) ? this : new Silence(schema, id, conditions, reason, by, from, time);
    }

    /**
     * Null is no condition. One host, job or owner never silences an incident that is wider than it: a host matches
     * host and job incidents, and a job or an owner only job incidents.
     */
    public record Conditions(
            @Nullable String incident,
            @Nullable String cluster,
            Incident.@Nullable Scope scope,
            @Nullable CauseKind kind,
            @Nullable String rule,
            @Nullable String host,
            @Nullable String job,
            @Nullable String owner) {
        public static final Conditions NONE = new Conditions(null, null, null, null, null, null, null, null);

        boolean matches(Subject other) {
            boolean ofJob = other.scope() == Incident.Scope.JOB;
            return (incident == null || incident.equals(other.incident()))
                    && (cluster == null || cluster.equals(other.cluster()))
                    && (scope == null || scope == other.scope())
                    && (kind == null || kind == other.kind())
                    && (rule == null || rule.equals(other.rule()))
                    && (host == null
                            || (other.scope() != Incident.Scope.FLEET
                                    && other.hosts().contains(host)))
                    && (job == null || (ofJob && other.jobs().contains(job)))
                    && (owner == null || (ofJob && other.owners().contains(owner)));
        }
    }
}
