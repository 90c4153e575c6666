package io.jobsift.stack.roles;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.processors.ProcessorSettings;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import io.jobsift.search.indexer.Backlog;
import io.jobsift.server.api.Pipeline;
import java.io.IOException;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The server's way to Kafka. It connects on first use. */
public final class KafkaPipeline implements Pipeline, AutoCloseable {
    private final KafkaAccess kafka;
    private final Backlog backlog;

    public KafkaPipeline(KafkaAccess kafka) {
        this.kafka = kafka;
        this.backlog = new Backlog(kafka, ProcessorSettings.APPLICATION_ID);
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
            String reason = requireNonNullElse(e.getCause(), e).getMessage();
            throw new IOException("Kafka at " + kafka + " did not take the decision (" + reason + "). Try again.", e);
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
        backlog.close();
    }
}
