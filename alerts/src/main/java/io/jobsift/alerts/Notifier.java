package io.jobsift.alerts;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.alerts.delivery.FiringIncidents;
import io.jobsift.alerts.delivery.IncidentConsumer;
import io.jobsift.alerts.kafka.Consumers;
import io.jobsift.alerts.message.PageLinks;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.alerts.send.ReceiverClient;
import io.jobsift.alerts.silence.SilenceReader;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.worker.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code notify} role: delivers {@link Topic#INCIDENTS} to the receivers. Several processes share the work. */
public final class Notifier implements AutoCloseable {
    /** Followed by a receiver's name, it is that receiver's consumer group. */
    public static final String GROUP_PREFIX = "jobsift.notify.";

    private final NotifierSettings settings;
    private final Silences silences = new Silences();
    private final CountDownLatch silencesRead = new CountDownLatch(1);
    private final List<Worker> workers = new ArrayList<>();
    private final List<ReceiverClient> clients = new ArrayList<>();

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
            ReceiverClient client = new ReceiverClient(receiver, new PageLinks(settings.pagesUrl()), meters);
            notifier.clients.add(client);
            notifier.startWorker(receiver.name(), worker -> notifier.serve(receiver, client, worker));
        }
        return notifier;
    }

    /** What keeps incidents from being delivered now, in words. */
    public Optional<String> trouble() {
        String all = Stream.concat(
                        workers.stream()
                                .flatMap(worker -> worker.trouble().stream())
                                .limit(1),
                        clients.stream().flatMap(client -> client.trouble().stream()))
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

    private void serve(Receiver receiver, ReceiverClient client, Worker worker) throws InterruptedException {
        while (!silencesRead.await(Consumers.POLL.toMillis(), TimeUnit.MILLISECONDS)) {
            if (!worker.running()) {
                return;
            }
        }
        Supplier<FiringIncidents> newFiring =
                () -> new FiringIncidents(incident -> settings.routing().sends(incident, receiver), silences);
        try (IncidentConsumer incidents = new IncidentConsumer(
                Consumers.inGroup(settings.kafka(), GROUP_PREFIX + receiver.name()), newFiring, client)) {
            incidents.run(worker);
        }
    }
}
