package io.jobsift.alerts.send;

import io.jobsift.alerts.routing.Receiver;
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

/** Accounts for every message to one receiver, and says how long to leave it alone after a failure. */
public final class ReceiverHealth {
    /** A message that is older is dropped. */
    public static final Duration GIVE_UP_AFTER = Duration.ofDays(1);

    private static final Logger LOG = LoggerFactory.getLogger(ReceiverHealth.class);

    private final Receiver receiver;
    private final MeterRegistry meters;
    private final Backoff backoff = new Backoff(Duration.ofMillis(250), Duration.ofSeconds(15));
    private volatile @Nullable String trouble;

    public ReceiverHealth(Receiver receiver, MeterRegistry meters) {
        this.receiver = receiver;
        this.meters = meters;
        // A series that appears with its first failure would hide that failure from rate().
        List.of("delivered", "failed", "refused", "expired").forEach(this::counter);
    }

    public void giveUp(String what) {
        counter("expired").increment();
        LOG.warn("Gave up telling {} of {}", receiver, what);
    }

    public Duration rest() {
        return backoff.remaining(Instant.now());
    }

    /** What was wrong with the last request. */
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    /** False if the message has to be sent again. */
    public boolean record(SendResult outcome) {
        if (outcome instanceof SendResult.Failed failed) {
            counter("failed").increment();
            backoff.failed(Instant.now(), failed.asked());
            report("Cannot deliver to the receiver " + receiver + ": " + failed.reason() + ". Trying again.");
            return false;
        }
        backoff.succeeded();
        if (outcome instanceof SendResult.Refused refused) {
            counter("refused").increment();
            report("The receiver " + receiver + " refused a message: " + refused.reason() + ". Check its settings.");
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
