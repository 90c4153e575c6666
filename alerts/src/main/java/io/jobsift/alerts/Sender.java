package io.jobsift.alerts;

import io.jobsift.schemas.Incident;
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
final class Sender {
    private static final Logger LOG = LoggerFactory.getLogger(Sender.class);

    private final Receiver receiver;
    private final Format format;
    private final Courier courier;
    private final MeterRegistry meters;
    private final Backoff backoff = new Backoff();
    private volatile @Nullable String trouble;

    Sender(Receiver receiver, Pages pages, MeterRegistry meters) {
        this.receiver = receiver;
        this.format = Format.of(receiver.type(), pages);
        this.courier = new Courier(format.address(receiver.url()), receiver.headers(), Courier.PATIENCE);
        this.meters = meters;
        // A series that appears with its first failure would hide that failure from rate().
        List.of("delivered", "failed", "refused", "expired").forEach(this::counter);
    }

    /** False if it has to be sent again. */
    boolean send(Notice notice) throws InterruptedException {
        return post(format.body(notice, Instant.now()));
    }

    boolean repeat(List<Incident> firing) throws InterruptedException {
        for (byte[] body : format.repeats(firing, Instant.now())) {
            if (!post(body)) {
                return false;
            }
        }
        return true;
    }

    void giveUp(Incident incident) {
        counter("expired").increment();
        LOG.warn("Gave up telling {} of revision {} of incident {}", receiver, incident.revision(), incident.id());
    }

    Duration rest() {
        return backoff.remaining(Instant.now());
    }

    /** What was wrong with the last request. */
    Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    private boolean post(byte[] body) throws InterruptedException {
        Outcome outcome = courier.post(body);
        if (outcome instanceof Outcome.Failed failed) {
            counter("failed").increment();
            backoff.failed(Instant.now(), failed.asked());
            report("Cannot deliver to the receiver " + receiver + ": " + failed.reason() + ". Trying again.");
            return false;
        }
        backoff.succeeded();
        if (outcome instanceof Outcome.Refused refused) {
            counter("refused").increment();
            report("The receiver " + receiver + " refused a message: " + refused.reason() + ". Check its type.");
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
