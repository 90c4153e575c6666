package io.jobsift.alerts.message;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.time.Instant;

/** The incident itself, with the link to its page. */
record WebhookFormat(PageLinks links) implements PayloadFormat {
    @Override
    public byte[] body(IncidentChange change, Instant now) {
        Incident incident = change.incident();
        return Json.bytes(new Incident(
                incident.schema(),
                incident.id(),
                incident.revision(),
                incident.status(),
                incident.scope(),
                incident.cluster(),
                incident.jobs(),
                incident.keys(),
                incident.jobCount(),
                incident.hosts(),
                incident.owners(),
                incident.kind(),
                incident.rule(),
                ChatEscaping.text(incident.text()),
                links.of(incident),
                incident.suggestion(),
                incident.coveredBy(),
                incident.started(),
                incident.updated()));
    }
}
