package io.jobsift.stack.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.config.settings.Login;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.security.plain.PlainLoginModule;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;

/** A real Kafka broker and its KRaft controller inside this process, on loopback. */
public final class Broker implements AutoCloseable {
    private static final int NODE = 1;
    private static final String CONTROLLER = "CONTROLLER";

    private static final long FENCING_MILLIS = 3000;

    private final KafkaRaftServer server;

    private Broker(KafkaRaftServer server) {
        this.server = server;
    }

    /** Returns when it serves. {@code overrides} are in Kafka's own names; the clients' listener is {@code CLIENTS}. */
    public static Broker start(Path folder, int port, Map<String, String> overrides) throws IOException {
        Map<String, String> settings = new HashMap<>(settings(folder, port));
        settings.putAll(overrides);
        // One of several controllers can decide nothing alone.
        boolean soleController = !overrides.containsKey("controller.quorum.voters");
        if (!Files.exists(folder.resolve("meta.properties"))) {
            format(folder);
        } else if (soleController && !Files.exists(folder.resolve(".kafka_cleanshutdown"))) {
            fenceTheKilled(settings);
        }
        KafkaRaftServer server = new KafkaRaftServer(new KafkaConfig(settings, false), Time.SYSTEM);
        server.startup();
        return new Broker(server);
    }

    /** Overrides with which both listeners demand the login. */
    public static Map<String, String> demanding(Login login) {
        String jaas = "%s required username=\"%s\" password=\"%s\" user_%2$s=\"%3$s\";"
                .formatted(PlainLoginModule.class.getName(), login.user(), login.password());
        return Map.of(
                "listener.security.protocol.map",
                "CLIENTS:SASL_PLAINTEXT,CONTROLLER:SASL_PLAINTEXT",
                "sasl.enabled.mechanisms",
                "PLAIN",
                "sasl.mechanism.inter.broker.protocol",
                "PLAIN",
                "sasl.mechanism.controller.protocol",
                "PLAIN",
                "listener.name.clients.plain.sasl.jaas.config",
                jaas,
                "listener.name.controller.plain.sasl.jaas.config",
                jaas);
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    /**
     * Runs the controller alone, long enough to give the killed broker up. Otherwise the new broker takes over a commit
     * that was under way, and is then fenced in the old one's name. Kafka takes partitions without a leader for
     * deleted and skips their markers, so the transaction would hang for good.
     */
    private static void fenceTheKilled(Map<String, String> settings) {
        String address = Ports.LOOPBACK + ":" + ReservedPorts.any();
        Map<String, String> alone = new HashMap<>(settings);
        alone.put("process.roles", "controller");
        alone.put("listeners", CONTROLLER + "://" + address);
        alone.put("controller.quorum.voters", NODE + "@" + address);
        alone.put("broker.heartbeat.interval.ms", "50");
        alone.put("broker.session.timeout.ms", "200");
        KafkaRaftServer controller = new KafkaRaftServer(new KafkaConfig(alone, false), Time.SYSTEM);
        controller.startup();
        Time.SYSTEM.sleep(FENCING_MILLIS);
        controller.shutdown();
        controller.awaitShutdown();
    }

    private static void format(Path folder) throws IOException {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                    .setNodeId(NODE)
                    .setClusterId(Uuid.randomUuid().toString())
                    .addDirectory(folder.toString())
                    .setMetadataLogDirectory(folder.toString())
                    .setControllerListenerName(CONTROLLER)
                    .run();
        } catch (Exception e) {
            throw new IOException("Cannot prepare " + folder + " for Kafka: " + e.getMessage(), e);
        }
    }

    private static Map<String, String> settings(Path folder, int port) {
        String controller = Ports.LOOPBACK + ":" + ReservedPorts.any();
        return Map.ofEntries(
                Map.entry("process.roles", "broker,controller"),
                Map.entry("node.id", Integer.toString(NODE)),
                Map.entry("log.dirs", folder.toString()),
                Map.entry("listeners", "CLIENTS://" + Ports.LOOPBACK + ":" + port + ",CONTROLLER://" + controller),
                Map.entry("listener.security.protocol.map", "CLIENTS:PLAINTEXT,CONTROLLER:PLAINTEXT"),
                Map.entry("inter.broker.listener.name", "CLIENTS"),
                Map.entry("controller.listener.names", CONTROLLER),
                Map.entry("controller.quorum.voters", NODE + "@" + controller),
                Map.entry("auto.create.topics.enable", "false"),
                // Kafka counts on other brokers for what a power cut takes from the page cache. Here there are none.
                Map.entry("log.flush.interval.messages", "1"),
                // The defaults assume three brokers and thousands of clients.
                Map.entry("offsets.topic.replication.factor", "1"),
                Map.entry("offsets.topic.num.partitions", "1"),
                Map.entry("transaction.state.log.replication.factor", "1"),
                Map.entry("transaction.state.log.min.isr", "1"),
                Map.entry("transaction.state.log.num.partitions", "1"),
                Map.entry("share.coordinator.state.topic.replication.factor", "1"),
                Map.entry("share.coordinator.state.topic.min.isr", "1"),
                Map.entry("num.network.threads", "2"),
                Map.entry("num.io.threads", "4"),
                Map.entry("background.threads", "2"),
                Map.entry("socket.send.buffer.bytes", "-1"),
                Map.entry("socket.receive.buffer.bytes", "-1"),
                Map.entry("log.cleaner.dedupe.buffer.size", Integer.toString(8 << 20)),
                // Only closed segments are deleted or compacted, and only open ones are checked after a crash.
                Map.entry("log.segment.bytes", Integer.toString(128 << 20)),
                Map.entry("log.roll.hours", "24"),
                // A start waits for a few heartbeats, and after a kill for the old session to run out.
                Map.entry("broker.heartbeat.interval.ms", "500"),
                Map.entry("broker.session.timeout.ms", "9000"),
                Map.entry("initial.broker.registration.timeout.ms", "180000"),
                Map.entry("group.initial.rebalance.delay.ms", "0"));
    }
}
