package io.jobsift.alerts.message;

import io.jobsift.alerts.routing.Receiver;
import io.jobsift.schemas.Incident;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** The requests that one type of receiver understands. */
public interface PayloadFormat {
    /** How often a receiver that forgets is told again what fires. */
    Duration REPEAT = Duration.ofSeconds(30);

    static PayloadFormat of(Receiver.Type type, PageLinks links) {
        return switch (type) {
            case WEBHOOK -> new WebhookFormat(links);
            case SLACK -> new SlackFormat(links);
            case ALERTMANAGER -> new AlertmanagerFormat(links);
            case EMAIL -> throw new IllegalArgumentException("Mail is made of reports, not of incidents");
        };
    }

    default URI address(URI configured) {
        return configured;
    }

    /** The JSON body that tells of a change. */
    byte[] body(IncidentChange change, Instant now);

    /** The bodies to send every {@link #REPEAT}, for a receiver that forgets what is not repeated. */
    default List<byte[]> repeats(List<Incident> firing, Instant now) {
        return List.of();
    }
}
