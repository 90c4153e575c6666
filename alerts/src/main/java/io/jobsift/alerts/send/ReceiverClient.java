package io.jobsift.alerts.send;

import io.jobsift.alerts.message.IncidentChange;
import io.jobsift.alerts.message.PageLinks;
import io.jobsift.alerts.message.PayloadFormat;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.schemas.Incident;
import io.jobsift.worker.Backoff;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends to one receiver, leaves it alone after a failure, and accounts for every request. */
public final class ReceiverClient {
    private static final Logger LOG = LoggerFactory.getLogger(ReceiverClient.class);

    private final Receiver receiver;
    private final PayloadFormat format;
    private final JsonPoster poster;
    private final MeterRegistry meters;
    private final Backoff backoff = new Backoff(Duration.ofMillis(250), Duration.ofSeconds(15));
    private volatile @Nullable String trouble;

    public ReceiverClient(Receiver receiver, PageLinks links, MeterRegistry meters) {
        this.receiver = receiver;
        this.format = PayloadFormat.of(receiver.type(), links);
        this.poster = new JsonPoster(
                format.address(receiver.url()),
                receiver.headers(),
                receiver.type() == Receiver.Type.SLACK,
                JsonPoster.PATIENCE);
        this.meters = meters;
        // A series that appears with its first failure would hide that failure from rate().
        List.of("delivered", "failed", "refused", "expired").forEach(this::counter);
    }

    /** False if it has to be sent again. */
    public boolean send(IncidentChange change) throws InterruptedException {
        return post(format.body(change, Instant.now()));
    }

    public boolean repeat(List<Incident> firing) throws InterruptedException {
        for (byte[] body : format.repeats(firing, Instant.now())) {
            if (!post(body)) {
                return false;
            }
        }
        return true;
    }

    public void giveUp(Incident incident) {
        counter("expired").increment();
        LOG.warn("Gave up telling {} of revision {} of incident {}", receiver, incident.revision(), incident.id());
    }

    public Duration rest() {
        return backoff.remaining(Instant.now());
    }

    /** What was wrong with the last request. */
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    private boolean post(byte[] body) throws InterruptedException {
        SendResult outcome = poster.post(body);
        if (outcome instanceof SendResult.Failed failed) {
            counter("failed").increment();
            backoff.failed(Instant.now(), failed.asked());
            report("Cannot deliver to the receiver " + receiver + ": " + failed.reason() + ". Trying again.");
            return false;
        }
        backoff.succeeded();
        if (outcome instanceof SendResult.Refused refused) {
            counter("refused").increment();
            report("The receiver " + receiver + " refused a message: " + refused.reason()
                    + ". Check its type and its URL.");
        } else {
            counter("delivered").increment();
            trouble = null;
        }
        return true;
    }

    private void report(String problem) {
        if (!problem.equals(trouble)) {
            LOG.warn("{}", problem);
        }
        trouble = problem;
    }

    private Counter counter(String outcome) {
        return Counter.builder("jobsift.notify.messages")
                .description("Messages to receivers, by what came of them")
                .tags("receiver", receiver.name(), "outcome", outcome)
                .register(meters);
    }
}
