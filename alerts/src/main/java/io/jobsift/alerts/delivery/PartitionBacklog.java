package io.jobsift.alerts.delivery;

import io.jobsift.alerts.message.IncidentChange;
import io.jobsift.alerts.send.ReceiverClient;
import io.jobsift.alerts.send.ReceiverHealth;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One receiver's way through one partition of {@link Topic#INCIDENTS}. It is read from the start: the records before
 * {@code resumeAt} only rebuild what fires, and the rest are delivered in order.
 */
final class PartitionBacklog {
    private static final Logger LOG = LoggerFactory.getLogger(PartitionBacklog.class);

    private final FiringIncidents firing;
    private final long resumeAt;
    private final Deque<ConsumerRecord<String, byte[]>> waiting = new ArrayDeque<>();
    /** A receiver that Kafka has no offset for is owed all that fires, and gets no offset until it has had that. */
    private boolean newcomer;

    private boolean rebuilt;
    private long handled;

    PartitionBacklog(FiringIncidents firing, long resumeAt, boolean newcomer) {
        this.firing = firing;
        this.resumeAt = resumeAt;
        this.newcomer = newcomer;
        this.handled = resumeAt;
    }

    /** Takes the next records, after which the consumer stands at {@code position}. */
    void read(List<ConsumerRecord<String, byte[]>> records, long position) {
        for (ConsumerRecord<String, byte[]> record : records) {
            if (record.offset() >= resumeAt) {
                waiting.add(record);
            } else {
                incidentIn(record).ifPresent(newcomer ? firing::passed : firing::replayed);
            }
        }
        rebuilt = position >= resumeAt;
    }

    int waiting() {
        return waiting.size();
    }

    /** Handles the oldest waiting record, else something owed. False if there is nothing to do, or the receiver failed. */
    boolean step(ReceiverClient client) throws InterruptedException {
        Instant now = Instant.now();
        ConsumerRecord<String, byte[]> record = waiting.peek();
        if (record == null) {
            return rebuilt && payOwed(client, now);
        }
        Optional<Incident> incident = incidentIn(record);
        if (incident.isPresent() && !deliver(incident.get(), client, now)) {
            return false;
        }
        handled = waiting.remove().offset() + 1;
        return true;
    }

    /** Empty until the firing incidents are rebuilt, since they may include some whose resolution is still to be read. */
    Optional<List<Incident>> standing(Instant now) {
        return rebuilt ? Optional.of(firing.standing(now)) : Optional.empty();
    }

    /** Where a successor may resume. */
    OptionalLong offset() {
        return newcomer ? OptionalLong.empty() : OptionalLong.of(handled);
    }

    private boolean payOwed(ReceiverClient client, Instant now) throws InterruptedException {
        Optional<IncidentChange> owed = firing.owed(now);
        if (owed.isEmpty()) {
            newcomer = false;
            return false;
        }
        return tell(owed.get(), client);
    }

    private boolean deliver(Incident incident, ReceiverClient client, Instant now) throws InterruptedException {
        Optional<IncidentChange> change = firing.changeOf(incident, now);
        if (change.isPresent()) {
            if (now.isBefore(incident.updated().plus(ReceiverHealth.GIVE_UP_AFTER))) {
                return tell(change.get(), client);
            }
            client.health().giveUp("revision " + incident.revision() + " of incident " + incident.id());
        }
        firing.passed(incident);
        return true;
    }

    private boolean tell(IncidentChange change, ReceiverClient client) throws InterruptedException {
        boolean sent = client.send(change);
        if (sent) {
            firing.delivered(change.incident(), Instant.now());
        }
        return sent;
    }

    /** A null value only clears the topic of an incident that resolved long ago. */
    private static Optional<Incident> incidentIn(ConsumerRecord<String, byte[]> record) {
        if (record.value() == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(Json.read(record.value(), Incident.class));
        } catch (FormatException e) {
            LOG.warn(
                    "Skipped offset {} of {}-{}: {}",
                    record.offset(),
                    record.topic(),
                    record.partition(),
                    e.getMessage());
            return Optional.empty();
        }
    }
}
