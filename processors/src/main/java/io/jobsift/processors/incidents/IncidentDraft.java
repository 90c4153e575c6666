package io.jobsift.processors.incidents;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import org.jspecify.annotations.Nullable;

/** What an incident would say if it were published now. */
record IncidentDraft(
        Incident.Scope scope,
        String cluster,
        AffectedJobs roster,
        CauseKind kind,
        String rule,
        String text,
        @Nullable String suggestion,
        @Nullable String coveredBy) {

    Incident publish(IncidentRevision stamp) {
        return new Incident(
                Incident.SCHEMA,
                stamp.id(),
                stamp.revision(),
                stamp.status(),
                scope,
                cluster,
                roster.jobs(),
                roster.keys(),
                roster.count(),
                roster.hosts(),
                roster.owners(),
                kind,
                rule,
                text,
                null,
                suggestion,
                coveredBy,
                stamp.started(),
                stamp.updated());
    }
}
