package io.jobsift.alerts;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.alerts.delivery.FiringIncidents;
import io.jobsift.alerts.delivery.IncidentConsumer;
import io.jobsift.alerts.delivery.NoticeConsumer;
import io.jobsift.alerts.kafka.Consumers;
import io.jobsift.alerts.message.PageLinks;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.alerts.send.ReceiverClient;
import io.jobsift.alerts.send.ReceiverHealth;
import io.jobsift.alerts.silence.SilenceReader;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.schemas.Report;
import io.jobsift.worker.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;

/** The {@code notify} role: delivers incidents to the receivers, and mail to owners. Several processes share the work. */
public final class Notifier implements AutoCloseable {
    /** Followed by a receiver's name, it is that receiver's consumer group. */
    public static final String GROUP_PREFIX = "jobsift.notify.";

    private final NotifierSettings settings;
    private final Silences silences = new Silences();
    private final CountDownLatch silencesRead = new CountDownLatch(1);
    private final List<Worker> workers = new ArrayList<>();
    private final List<ReceiverHealth> healths = new ArrayList<>();

    private Notifier(NotifierSettings settings) {
        this.settings = settings;
    }

    /** Returns at once; Kafka and the receivers may come up later. */
    public static Notifier start(NotifierSettings settings, MeterRegistry meters) {
        Notifier notifier = new Notifier(settings);
        List<Receiver> receivers = settings.routing().receivers();
        if (!receivers.isEmpty()) {
            notifier.startWorker("silences", notifier::followSilences);
        }
        for (Receiver receiver : receivers) {
            ReceiverHealth health = new ReceiverHealth(receiver, meters);
            notifier.healths.add(health);
            notifier.startWorker(receiver.name(), worker -> notifier.serve(receiver, health, worker));
        }
        return notifier;
    }

    /** What keeps incidents from being delivered now, in words. */
    public Optional<String> trouble() {
        String all = Stream.concat(
                        workers.stream()
                                .flatMap(worker -> worker.trouble().stream())
                                .limit(1),
                        healths.stream().flatMap(health -> health.trouble().stream()))
                .collect(Collectors.joining(" "));
        return all.isEmpty() ? Optional.empty() : Optional.of(all);
    }

    /** What is not delivered by now stays in Kafka for the next process. */
    @Override
    public void close() {
        Worker.stopAll(workers, Consumers.PATIENCE);
    }

    private void startWorker(String name, Worker.Task task) {
        workers.add(new Worker("notify-" + name, this::explain, task).start());
    }

    private String explain(Throwable failure) {
        return failure.getCause() != null
                ? explain(failure.getCause())
                : "Cannot read from Kafka at " + settings.kafka() + ": "
                        + requireNonNullElse(failure.getMessage(), failure.toString()) + ".";
    }

    private void followSilences(Worker worker) {
        try (SilenceReader reader = new SilenceReader(settings.kafka(), silences)) {
            reader.follow(worker, silencesRead::countDown);
        }
    }

    private void serve(Receiver receiver, ReceiverHealth health, Worker worker) throws InterruptedException {
        while (!silencesRead.await(Consumers.POLL.toMillis(), TimeUnit.MILLISECONDS)) {
            if (!worker.running()) {
                return;
            }
        }
        PageLinks links = new PageLinks(settings.pagesUrl());
        if (receiver.type() == Receiver.Type.EMAIL) {
            Predicate<Report> wanted =
                    report -> settings.routing().sends(report, receiver) && !silences.mute(report, Instant.now());
            try (NoticeConsumer notices = new NoticeConsumer(consumerFor(receiver), receiver, wanted, links, health)) {
                notices.run(worker);
            }
            return;
        }
        Supplier<FiringIncidents> newFiring =
                () -> new FiringIncidents(incident -> settings.routing().sends(incident, receiver), silences);
        try (IncidentConsumer incidents =
                new IncidentConsumer(consumerFor(receiver), newFiring, new ReceiverClient(receiver, links, health))) {
            incidents.run(worker);
        }
    }

    private KafkaConsumer<String, byte[]> consumerFor(Receiver receiver) {
        return Consumers.inGroup(settings.kafka(), GROUP_PREFIX + receiver.name());
    }
}
