package io.jobsift.ingest.spool;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.KafkaAccess;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Sends to Kafka. The address is asked for at each connection, since a restarted stack may listen elsewhere. */
public final class KafkaOutlet implements Outlet {
    private static final int PROBE_MILLIS = 1000;
    private static final int PATIENCE_SECONDS = 30;

    private final Supplier<KafkaAccess> address;
    private String bootstrap = "";
    private @Nullable Producer<String, byte[]> producer;

    /** While there is no address, the supplier throws with the reason as its message. */
    public KafkaOutlet(Supplier<KafkaAccess> address) {
        this.address = address;
    }

    @Override
    public void connect() throws IOException {
        if (producer != null) {
            return;
        }
        KafkaAccess access = address.get();
        bootstrap = access.bootstrap();
        probe();
        try {
            producer = new KafkaProducer<>(settings(access), new StringSerializer(), new ByteArraySerializer());
        } catch (KafkaException e) {
            throw failure(e);
        }
    }

    private static Properties settings(KafkaAccess access) {
        Properties settings = access.toProperties();
        settings.putIfAbsent("compression.type", "lz4");
        settings.putIfAbsent("linger.ms", "0");
        settings.putIfAbsent("batch.size", "65536");
        settings.putIfAbsent("max.block.ms", "10000");
        settings.putIfAbsent("enable.metrics.push", "false");
        settings.putIfAbsent("metric.reporters", "");
        settings.setProperty("acks", "all");
        settings.setProperty("enable.idempotence", "true");
        // A record that expired alone would let later ones overtake it. Giving up means closing the producer.
        settings.setProperty("delivery.timeout.ms", String.valueOf(Integer.MAX_VALUE));
        return settings;
    }

    /** A plain connection tells in a millisecond what Kafka's client would retry for a minute. */
    private void probe() throws IOException {
        String reason = "";
        for (String server : bootstrap.split(",")) {
            String host = Utils.getHost(server.strip());
            Integer port = Utils.getPort(server.strip());
            if (host == null || port == null) {
                throw new IOException("Kafka's address " + bootstrap + " is not HOST:PORT. Correct --kafka.");
            }
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(host, port), PROBE_MILLIS);
                return;
            } catch (UnknownHostException e) {
                reason = "unknown host";
            } catch (IOException e) {
                reason = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
            }
        }
        throw unreachable(reason);
    }

    @Override
    public void send(List<SpoolRecord> entries) throws IOException, InterruptedException {
        connect();
        try {
            List<Future<RecordMetadata>> answers = new ArrayList<>();
            for (SpoolRecord entry : entries) {
                Future<RecordMetadata> answer =
                        requireNonNull(producer).send(new ProducerRecord<>(entry.topic(), entry.key(), entry.value()));
                if (answer.isDone()) {
                    answer.get();
                }
                answers.add(answer);
            }
            for (Future<RecordMetadata> answer : answers) {
                await(answer);
            }
        } catch (ExecutionException | KafkaException e) {
            throw failure(e);
        }
    }

    private void await(Future<RecordMetadata> answer) throws IOException, InterruptedException, ExecutionException {
        for (int second = 0; second < PATIENCE_SECONDS; second++) {
            try {
                answer.get(1, TimeUnit.SECONDS);
                return;
            } catch (TimeoutException e) {
                probe();
            }
        }
        throw unreachable("no answer in " + PATIENCE_SECONDS + " seconds");
    }

    @Override
    public void disconnect() {
        Producer<String, byte[]> closing = producer;
        producer = null;
        if (closing != null) {
            closing.close(Duration.ZERO);
        }
    }

    private IOException unreachable(String reason) {
        return new IOException("Cannot reach Kafka at " + bootstrap + " (" + reason
                + "). Start a stack with \"jobsift up\" or pass --kafka.");
    }

    private IOException failure(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof AuthenticationException || cause instanceof AuthorizationException) {
                String what =
                        cause instanceof AuthenticationException ? "this shipper's login" : "to let this login write";
                return new Refusal(
                        "Kafka at " + bootstrap + " refuses " + what + " (" + cause.getMessage()
                                + "). Check the kafka settings with \"jobsift doctor\".",
                        failure);
            }
        }
        Throwable cause = requireNonNullElse(failure.getCause(), failure);
        return new IOException(
                "Cannot write to Kafka at " + bootstrap + " (" + cause.getMessage() + "). Run \"jobsift doctor\".",
                failure);
    }
}
