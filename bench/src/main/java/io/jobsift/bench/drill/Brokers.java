package io.jobsift.bench.drill;

import io.jobsift.schemas.KafkaAccess;
import io.jobsift.stack.embedded.ReservedPorts;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;

/** A Kafka cluster of three processes. */
final class Brokers {
    private static final int COUNT = 3;

    private final List<Part> parts = new ArrayList<>();
    private final KafkaAccess access;
    private @Nullable Admin admin;

    Brokers(Launcher launcher) {
        List<Integer> ports =
                Stream.generate(ReservedPorts::any).limit(2 * COUNT).toList();
        access = KafkaAccess.plain(ports.stream()
                .limit(COUNT)
                .map(port -> Loopback.ADDRESS + ":" + port)
                .collect(Collectors.joining(",")));
        String voters = IntStream.range(0, COUNT)
                .mapToObj(index -> (index + 1) + "@" + Loopback.ADDRESS + ":" + ports.get(COUNT + index))
                .collect(Collectors.joining(","));
        String clusterId = Uuid.randomUuid().toString();
        for (int index = 0; index < COUNT; index++) {
            String name = "broker-" + (index + 1);
            ProcessBuilder command = launcher.java(
                    System.getProperty("java.class.path"),
                    QuorumBroker.class.getName(),
                    launcher.home(name),
                    clusterId,
                    index + 1,
                    ports.get(index),
                    ports.get(COUNT + index),
                    voters);
            parts.add(launcher.part(name, command, this::areWhole));
        }
    }

    List<Part> parts() {
        return parts;
    }

    KafkaAccess access() {
        return access;
    }

    /** All three serve, and every copy of every partition is in sync. */
    private synchronized boolean areWhole() throws InterruptedException {
        if (admin == null) {
            Properties settings = access.toProperties();
            settings.setProperty("request.timeout.ms", "3000");
            settings.setProperty("default.api.timeout.ms", "3000");
            admin = Admin.create(settings);
        }
        try {
            Set<String> topics = admin.listTopics(new ListTopicsOptions().listInternal(true))
                    .names()
                    .get();
            return admin.describeCluster().nodes().get().size() == COUNT
                    && admin.describeTopics(topics).allTopicNames().get().values().stream()
                            .flatMap(topic -> topic.partitions().stream())
                            .allMatch(partition -> partition.isr().size() == COUNT);
        } catch (ExecutionException notYet) {
            return false;
        }
    }
}
