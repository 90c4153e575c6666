package io.jobsift.alerts.delivery;

import static java.util.Objects.requireNonNull;

import io.jobsift.alerts.kafka.Consumers;
import io.jobsift.alerts.message.MailText;
import io.jobsift.alerts.message.PageLinks;
import io.jobsift.alerts.routing.MailAddresses;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.alerts.send.Mailer;
import io.jobsift.alerts.send.ReceiverHealth;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.worker.Worker;
import jakarta.mail.internet.InternetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Mails {@link Topic#NOTICES} to the owners. An offset is committed only after the mail server has taken the mail. */
public final class NoticeConsumer implements ConsumerRebalanceListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(NoticeConsumer.class);

    /** What is older is not mailed by a new receiver, and not tried again for an address that the server puts off. */
    private static final Duration NEWS = Duration.ofMinutes(15);

    private final KafkaConsumer<String, byte[]> consumer;
    private final Predicate<Report> wanted;
    private final String domain;
    private final PageLinks links;
    private final Mailer mailer;
    private final ReceiverHealth health;

    public NoticeConsumer(
            KafkaConsumer<String, byte[]> consumer,
            Receiver receiver,
            Predicate<Report> wanted,
            PageLinks links,
            ReceiverHealth health) {
        this.consumer = consumer;
        this.wanted = wanted;
        this.domain = requireNonNull(receiver.domain());
        this.links = links;
        this.mailer = new Mailer(receiver);
        this.health = health;
    }

    public void run(Worker worker) {
        consumer.subscribe(List.of(Topic.NOTICES.topicName()), this);
        while (worker.running()) {
            if (health.rest().isZero()) {
                consumer.resume(consumer.paused());
            } else {
                consumer.pause(consumer.assignment());
            }
            ConsumerRecords<String, byte[]> records = consumer.poll(Consumers.POLL);
            // A slow server must not keep this from polling, or Kafka would give its partitions away.
            Instant deadline = Instant.now().plus(Consumers.PATIENCE);
            for (TopicPartition partition : records.partitions()) {
                for (ConsumerRecord<String, byte[]> record : records.records(partition)) {
                    if (!health.rest().isZero() || Instant.now().isAfter(deadline) || !handle(record)) {
                        consumer.seek(partition, record.offset());
                        break;
                    }
                    consumer.commitSync(Map.of(partition, new OffsetAndMetadata(record.offset() + 1)));
                }
            }
            worker.healthy();
        }
    }

    /** False if it has to be tried again. */
    private boolean handle(ConsumerRecord<String, byte[]> record) {
        Report report;
        try {
            report = Json.read(Objects.requireNonNullElse(record.value(), new byte[0]), Report.class);
        } catch (FormatException e) {
            LOG.warn(
                    "Skipped offset {} of {}-{}: {}",
                    record.offset(),
                    record.topic(),
                    record.partition(),
                    e.getMessage());
            return true;
        }
        List<InternetAddress> to = MailAddresses.of(report, domain);
        if (to.isEmpty() || !wanted.test(report)) {
            return true;
        }
        Duration age = Duration.between(Instant.ofEpochMilli(record.timestamp()), Instant.now());
        if (age.compareTo(ReceiverHealth.GIVE_UP_AFTER) > 0) {
            health.giveUp("the job with the key " + report.key());
            return true;
        }
        return health.record(mailer.send(to, MailText.of(report, links), age.compareTo(NEWS) < 0));
    }

    /** A new receiver's start is committed at once, so that it stays put if the first mail has to wait. */
    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(Set.copyOf(partitions));
        Map<TopicPartition, Long> since = new HashMap<>();
        partitions.stream()
                .filter(partition -> committed.get(partition) == null)
                .forEach(partition ->
                        since.put(partition, Instant.now().minus(NEWS).toEpochMilli()));
        Map<TopicPartition, Long> ends = consumer.endOffsets(since.keySet());
        consumer.offsetsForTimes(since).forEach((partition, first) -> {
            long start = first == null ? requireNonNull(ends.get(partition)) : first.offset();
            consumer.seek(partition, start);
            consumer.commitSync(Map.of(partition, new OffsetAndMetadata(start)));
        });
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {}

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
    }
}
