package io.jobsift.alerts.send;

import io.jobsift.alerts.message.IncidentChange;
import io.jobsift.alerts.message.PageLinks;
import io.jobsift.alerts.message.PayloadFormat;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import java.util.List;

/** Tells one receiver of incidents, over HTTP. */
public final class ReceiverClient {
    private final PayloadFormat format;
    private final JsonPoster poster;
    private final ReceiverHealth health;

    public ReceiverClient(Receiver receiver, PageLinks links, ReceiverHealth health) {
        this.format = PayloadFormat.of(receiver.type(), links);
        this.poster = new JsonPoster(
                format.address(receiver.url()),
                receiver.headers(),
                receiver.type() == Receiver.Type.SLACK,
                JsonPoster.PATIENCE);
        this.health = health;
    }

    public ReceiverHealth health() {
        return health;
    }

    /** False if it has to be sent again. */
    public boolean send(IncidentChange change) throws InterruptedException {
        return health.record(poster.post(format.body(change, Instant.now())));
    }

    public boolean repeat(List<Incident> firing) throws InterruptedException {
        for (byte[] body : format.repeats(firing, Instant.now())) {
            if (!health.record(poster.post(body))) {
                return false;
            }
        }
        return true;
    }
}
