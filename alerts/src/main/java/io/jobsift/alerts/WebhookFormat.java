package io.jobsift.alerts;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.time.Instant;

/** The incident itself, with the link to its page. */
record WebhookFormat(Pages pages) implements Format {
    @Override
    public byte[] body(Notice notice, Instant now) {
        Incident incident = notice.incident();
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
                Inert.text(incident.text()),
                pages.of(incident),
                incident.suggestion(),
                incident.coveredBy(),
                incident.started(),
                incident.updated()));
    }
}
