package io.jobsift.alerts.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Alerts for Alertmanager's API v2. Labels are an alert's identity, so all that grows is in annotations. */
record AlertmanagerFormat(PageLinks links) implements PayloadFormat {
    private static final String PATH = "/api/v2/alerts";
    /** A firing alert outlives a few missed repeats, and so a restart. */
    private static final Duration LIFE = REPEAT.multipliedBy(10);

    /**
     * Alertmanager tells nobody of an alert that ends before its group is next sent, which by default can take five
     * minutes. After an outage an incident's start and end arrive together, so its end is set in the future. Incidents
     * last longer than this, so one that is delivered in time is not prolonged.
     */
    private static final Duration SHORTEST = Duration.ofMinutes(10);

    private static final int MOST_PER_REQUEST = 64;

    @Override
    public URI address(URI configured) {
        String path = configured.getRawPath().replaceFirst("/+$", "");
        String query = configured.getRawQuery() == null ? "" : "?" + configured.getRawQuery();
        return URI.create(configured.getScheme() + "://" + configured.getRawAuthority()
                + (path.endsWith(PATH) ? path : path + PATH) + query);
    }

    /** When the kind changes, so does the identity, and the alert of the old kind ends. */
    @Override
    public byte[] body(IncidentChange change, Instant now) {
        Incident incident = change.incident();
        IncidentChange.Told told = change.told();
        List<Alert> alerts = new ArrayList<>();
        if (told != null && !labels(told.incident()).equals(labels(incident))) {
            alerts.add(alert(told.incident(), now));
        }
        Instant earliestEnd = (told == null ? now : told.at()).plus(SHORTEST);
        Instant end = earliestEnd.isAfter(now) ? earliestEnd : now;
        alerts.add(alert(incident, incident.status() == Incident.Status.FIRING ? now.plus(LIFE) : end));
        return Json.bytes(alerts);
    }

    @Override
    public List<byte[]> repeats(List<Incident> firing, Instant now) {
        List<byte[]> bodies = new ArrayList<>();
        for (int from = 0; from < firing.size(); from += MOST_PER_REQUEST) {
            List<Incident> batch = firing.subList(from, Math.min(firing.size(), from + MOST_PER_REQUEST));
            bodies.add(Json.bytes(batch.stream()
                    .map(incident -> alert(incident, now.plus(LIFE)))
                    .toList()));
        }
        return bodies;
    }

    /** Alertmanager refuses an alert that ends before it starts, as it might when clocks differ. */
    private Alert alert(Incident incident, Instant ends) {
        Annotations annotations = new Annotations(
                ChatEscaping.text(incident.text()),
                ChatEscaping.text(String.join(", ", incident.jobs())),
                Integer.toString(incident.jobCount()),
                String.join(", ", incident.hosts()),
                incident.rule(),
                incident.suggestion());
        Instant starts = incident.started().isAfter(ends) ? ends : incident.started();
        return new Alert(labels(incident), annotations, starts, ends, links.of(incident));
    }

    private static Labels labels(Incident incident) {
        Incident.Scope scope = incident.scope();
        String name = switch (scope) {
            case JOB -> "JobsiftJob";
            case HOST -> "JobsiftHost";
            case FLEET -> "JobsiftFleet";
        };
        return new Labels(
                name,
                incident.id(),
                scope,
                incident.kind(),
                ChatEscaping.text(incident.cluster()),
                scope == Incident.Scope.JOB ? first(incident.jobs()) : null,
                scope == Incident.Scope.JOB ? first(incident.owners()) : null,
                scope == Incident.Scope.HOST ? first(incident.hosts()) : null);
    }

    private static @Nullable String first(List<String> values) {
        return values.isEmpty() ? null : ChatEscaping.text(values.get(0));
    }

    record Alert(
            Labels labels,
            Annotations annotations,
            @JsonProperty("startsAt") Instant startsAt,
            @JsonProperty("endsAt") Instant endsAt,
            @JsonProperty("generatorURL") String generatorUrl) {}

    /** Prometheus uses {@code job} for a scrape target, hence {@code job_id}. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Labels(
            String alertname,
            String incident,
            Incident.Scope scope,
            CauseKind kind,
            String cluster,
            @Nullable String jobId,
            @Nullable String owner,
            @Nullable String host) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Annotations(
            String summary,
            String jobs,
            String jobCount,
            String hosts,
            String rule,
            @Nullable String suggestion) {}
}
