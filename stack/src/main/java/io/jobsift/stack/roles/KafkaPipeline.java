package io.jobsift.stack.roles;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceReader;
import io.jobsift.alerts.silence.SilenceTopic;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.ingest.spool.KafkaOutlet;
import io.jobsift.ingest.spool.Outlet;
import io.jobsift.processors.ProcessorSettings;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import io.jobsift.search.indexer.Backlog;
import io.jobsift.server.api.Pipeline;
import io.jobsift.worker.Worker;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The server's way to Kafka.  */
public final class KafkaPipeline implements Pipeline, AutoCloseable {
    private final KafkaAccess kafka;
    private final Backlog backlog;
    private final Silences silences = new Silences();
    private final Worker silenceFollower;

    /** A producer for each batch under way, so that one sender's backlog or failure is not another's. */
    private final Deque<Outlet> idleOutlets = new ConcurrentLinkedDeque<>();

    public KafkaPipeline(KafkaAccess kafka) {
        this.kafka = kafka;
        this.backlog = new Backlog(kafka, ProcessorSettings.APPLICATION_ID);
        silenceFollower = new Worker("server-silences", this::cannotReadSilences, this::followSilences).start();
    }

    @Override
    public void store(List<SpoolRecord> records) throws IOException, InterruptedException {
        Outlet outlet = requireNonNullElseGet(idleOutlets.poll(), () -> new KafkaOutlet(() -> kafka));
        try {
            outlet.send(records);
        } catch (IOException e) {
            // What it still holds would arrive beside the sender's next try.
            outlet.disconnect();
            throw e;
        } finally {
            idleOutlets.push(outlet);
        }
    }

    @Override
    public void publish(Silence silence) throws IOException, InterruptedException {
        try {
            new SilenceTopic(kafka).write(silence);
        } catch (KafkaException e) {
            throw new IOException("Kafka at " + kafka + " did not take the silence (" + reason(e) + "). Try again.", e);
        }
        silences.apply(silence.id(), Json.bytes(silence));
    }

    @Override
    public List<Silence> readSilences() throws IOException {
        try {
            return new SilenceTopic(kafka).read();
        } catch (KafkaException e) {
            throw new IOException(cannotReadSilences(e), e);
        }
    }

    @Override
    public Silences knownSilences() {
        return silences;
    }

    /** Decisions are rare, so each has a producer of its own. */
    @Override
    public void publish(Decision decision) throws IOException {
        Properties settings = kafka.toProperties();
        settings.setProperty(ProducerConfig.MAX_BLOCK_MS_CONFIG, "10000");
        settings.setProperty(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, "10000");
        settings.setProperty(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, "15000");
        try (Producer<String, byte[]> producer =
                new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer())) {
            producer.send(new ProducerRecord<>(
                            Topic.DECISIONS.topicName(), decision.report().key(), Json.bytes(decision)))
                    .get();
        } catch (ExecutionException | KafkaException e) {

            throw new IOException(
                    "Kafka at " + kafka + " did not take the decision (" + reason(e) + "). Try again.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("The server stopped before Kafka took the decision. Try again.", e);
        }
    }

    @Override
    public boolean catchUp(Duration limit) throws InterruptedException {
        return backlog.awaitIndexed(limit);
    }

    @Override
    public void close() {
        Worker.stopAll(List.of(silenceFollower), Duration.ofSeconds(1));
        idleOutlets.forEach(Outlet::disconnect);
        backlog.close();
    }

    private void followSilences(Worker worker) {
        try (SilenceReader reader = new SilenceReader(kafka, silences)) {
            reader.follow(worker, () -> {});
        }
    }

    private String cannotReadSilences(RuntimeException failure) {
        return "Cannot read the silences from Kafka at " + kafka + " (" + reason(failure)
                + "). Run \"jobsift doctor\".";
    }

    private static String reason(Exception failure) {
        return String.valueOf(requireNonNullElse(failure.getCause(), failure).getMessage());
    }
}
