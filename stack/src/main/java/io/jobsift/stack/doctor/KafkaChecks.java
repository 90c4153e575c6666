package io.jobsift.stack.doctor;

import static java.util.Objects.requireNonNull;

import io.jobsift.alerts.Notifier;
import io.jobsift.processors.ProcessorSettings;
import io.jobsift.schemas.Topic;
import io.jobsift.stack.admin.KafkaCluster;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.config.ConfigResource;

/** What {@code doctor} asks Kafka. It only reads. */
final class KafkaChecks {
    private static final String INDEXER_GROUPS = "jobsift.indexer.";
    private static final int LARGEST_RECORD = 1 << 20;

    private final KafkaCluster cluster;

    KafkaChecks(KafkaCluster cluster) {
        this.cluster = cluster;
    }

    CheckResult topics() throws InterruptedException {
        Map<String, TopicDescription> present = cluster.topics();
        List<String> missing = Stream.of(Topic.values())
                .map(Topic::topicName)
                .filter(name -> !present.containsKey(name))
                .toList();
        if (!missing.isEmpty()) {
            return CheckResult.fail(
                    "topics",
                    "Missing, or hidden from this login: " + String.join(", ", missing) + ". Run \"jobsift init\".");
        }
        List<String> wrong = wrongSettings();
        Set<Integer> counts = present.values().stream()
                .map(topic -> topic.partitions().size())
                .collect(Collectors.toCollection(TreeSet::new));
        if (counts.size() > 1) {
            wrong.add("They must all have one number of partitions, but have " + counts + ".");
        }
        if (!wrong.isEmpty()) {
            return CheckResult.fail("topics", String.join(" ", wrong));
        }
        return copies(
                present.values().stream()
                        .flatMap(topic -> topic.partitions().stream())
                        .toList(),
                counts.iterator().next());
    }

    List<CheckResult> roles(boolean hasReceivers) throws InterruptedException {
        Collection<GroupListing> groups =
                cluster.await(cluster.admin().listGroups().all());
        List<CheckResult> found = new ArrayList<>(List.of(
                role("process", ProcessorSettings.APPLICATION_ID, groups), role("index", INDEXER_GROUPS, groups)));
        if (hasReceivers) {
            found.add(role("notify", Notifier.GROUP_PREFIX, groups));
        }
        return found;
    }

    CheckResult deadLetters() throws InterruptedException {
        String topic = Topic.DEAD_LETTERS.topicName();
        boolean any = offsets(OffsetSpec.latest()) > offsets(OffsetSpec.earliest());
        return any
                ? CheckResult.warn(
                        "dead letters",
                        topic + " holds records that could not be read or stored. Their header \"reason\" says why.")
                : CheckResult.ok("dead letters", "There are none.");
    }

    private long offsets(OffsetSpec which) throws InterruptedException {
        String topic = Topic.DEAD_LETTERS.topicName();
        Map<TopicPartition, OffsetSpec> asked = IntStream.range(
                        0, cluster.partitions().orElse(0))
                .boxed()
                .collect(Collectors.toMap(partition -> new TopicPartition(topic, partition), partition -> which));
        return cluster.await(cluster.admin().listOffsets(asked).all()).values().stream()
                .mapToLong(found -> found.offset())
                .sum();
    }

    private List<String> wrongSettings() throws InterruptedException {
        List<ConfigResource> resources =
                Stream.of(Topic.values()).map(KafkaChecks::resource).toList();
        Map<ConfigResource, Config> settings =
                cluster.await(cluster.admin().describeConfigs(resources).all());
        List<String> wrong = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            Config actual = requireNonNull(settings.get(resource(topic)));
            for (String name : List.of("cleanup.policy", "message.timestamp.type")) {
                String needed = topic.settings().get(name);
                if (!actual.get(name).value().equals(needed)) {
                    wrong.add(
                            topic.quotesReports() && actual.get(name).value().equals("compact")
                                    ? "Run \"jobsift init\", so that old reports can leave " + topic.topicName() + "."
                                    : "Set " + name + " of " + topic.topicName() + " to " + needed + ".");
                }
            }
            ConfigEntry largest = actual.get("max.message.bytes");
            if (Long.parseLong(largest.value()) < LARGEST_RECORD) {
                wrong.add("Raise max.message.bytes of " + topic.topicName() + " to at least " + LARGEST_RECORD + ".");
            }
        }
        return wrong;
    }

    private CheckResult copies(List<TopicPartitionInfo> partitions, int perTopic) throws InterruptedException {
        long offline = partitions.stream()
                .filter(partition ->
                        partition.leader() == null || partition.leader().isEmpty())
                .count();
        if (offline > 0) {
            return CheckResult.fail("topics", offline + " partitions have no leader. Bring their brokers back.");
        }
        long thin = partitions.stream()
                .filter(partition ->
                        partition.isr().size() < partition.replicas().size())
                .count();
        if (thin > 0) {
            return CheckResult.warn("topics", thin + " partitions lack a copy: a broker is away or behind.");
        }
        int copies = partitions.stream()
                .mapToInt(partition -> partition.replicas().size())
                .min()
                .orElseThrow();
        if (copies == 1 && cluster.brokers() > 1) {
            return CheckResult.warn("topics", "Some have a single copy, so the loss of one broker stops the pipeline.");
        }
        return CheckResult.ok("topics", "All are there (partitions: " + perTopic + ", copies: " + copies + ").");
    }

    private static CheckResult role(String role, String groupPrefix, Collection<GroupListing> groups) {
        boolean runs = groups.stream()
                .filter(group -> group.groupId().startsWith(groupPrefix))
                .flatMap(group -> group.groupState().stream())
                .anyMatch(state -> state != GroupState.EMPTY && state != GroupState.DEAD);
        return runs
                ? CheckResult.ok(role, "It is running.")
                : CheckResult.fail(
                        role, "None is running, or this login may not see its group. Start \"jobsift " + role + "\".");
    }

    private static ConfigResource resource(Topic topic) {
        return new ConfigResource(ConfigResource.Type.TOPIC, topic.topicName());
    }
}
