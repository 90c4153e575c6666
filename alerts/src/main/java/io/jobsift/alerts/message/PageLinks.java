package io.jobsift.alerts.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.Incident;
import java.net.URLEncoder;

/** Links to jobsift's web pages. */
public record PageLinks(String base) {
    String of(Incident incident) {
        return incident.scope() == Incident.Scope.JOB && !incident.keys().isEmpty()
                ? job(incident.keys().get(0))
                : base + "/fleet#" + URLEncoder.encode(incident.id(), UTF_8);
    }

    String job(String key) {
        return base + "/jobs/" + URLEncoder.encode(key, UTF_8);
    }
}
