package io.jobsift.alerts;

import io.jobsift.schemas.Incident;
import java.net.URI;
import java.time.Instant;
import java.util.List;

/** The requests that one type of receiver understands. */
interface Format {
    static Format of(Receiver.Type type, Pages pages) {
        return switch (type) {
            case WEBHOOK -> new WebhookFormat(pages);
            case SLACK -> new SlackFormat(pages);
            case ALERTMANAGER -> new AlertmanagerFormat(pages);
        };
    }

    default URI address(URI configured) {
        return configured;
    }

    /** The JSON body that tells of a change. */
    byte[] body(Notice notice, Instant now);

    /** The bodies to send every {@link Lane#REPEAT}, for a receiver that forgets what is not repeated. */
    default List<byte[]> repeats(List<Incident> firing, Instant now) {
        return List.of();
    }
}
