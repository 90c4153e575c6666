package io.jobsift.bench.drill;

import io.jobsift.stack.embedded.Broker;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.metadata.storage.Formatter;

/** One of three Kafka brokers, each of which is also a controller. It lives until its standard input closes. */
public final class QuorumBroker {
    private QuorumBroker() {}

    /** Takes its folder, the cluster's id, its own id, its two ports and the quorum's voters. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        String id = arguments[2];
        String port = arguments[3];
        if (Files.notExists(folder.resolve("meta.properties"))) {
            new Formatter()
                    .setPrintStream(System.out)
                    .setNodeId(Integer.parseInt(id))
                    .setClusterId(arguments[1])
                    .addDirectory(folder.toString())
                    .setMetadataLogDirectory(folder.toString())
                    .setControllerListenerName("CONTROLLER")
                    .run();
        }
        Map<String, String> settings = new HashMap<>(Map.of(
                "node.id", id,
                "listeners",
                        "CLIENTS://%1$s:%2$s,CONTROLLER://%1$s:%3$s".formatted(Loopback.ADDRESS, port, arguments[4]),
                "controller.quorum.voters", arguments[5],
                "offsets.topic.replication.factor", "3",
                "offsets.topic.num.partitions", "3",
                "transaction.state.log.replication.factor", "3",
                "transaction.state.log.num.partitions", "3",
                "transaction.state.log.min.isr", "2",
                "min.insync.replicas", "2",
                // A restarted broker leads again soon, so that the next fault finds work on each.
                "leader.imbalance.check.interval.seconds", "20"));
        // Three copies make a record durable, as at a site.
        settings.put("log.flush.interval.messages", Long.toString(Long.MAX_VALUE));
        Broker broker = Broker.start(folder, Integer.parseInt(port), settings);
        System.in.transferTo(OutputStream.nullOutputStream());
        broker.close();
    }
}
