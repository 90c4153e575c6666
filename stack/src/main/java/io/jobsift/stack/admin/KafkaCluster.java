package io.jobsift.stack.admin;

import static java.util.Objects.requireNonNull;

import io.jobsift.config.UserError;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.slf4j.LoggerFactory;

/** Administers Kafka. Whatever Kafka refuses becomes a {@link UserError} that names the setting to look at. */
public final class KafkaCluster implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(45);
    private static final int KNOCK_MILLIS = 10_000;

    private final KafkaAccess access;
    private final Admin admin;

    public KafkaCluster(KafkaAccess access) {
        this(access, PATIENCE);
    }

    public KafkaCluster(KafkaAccess access, Duration patience) {
        this.access = access;
        knock(access);
        Properties settings = access.toProperties();
        settings.putIfAbsent("request.timeout.ms", Long.toString(patience.toMillis()));
        settings.putIfAbsent("default.api.timeout.ms", Long.toString(patience.toMillis()));
        try {
            admin = Admin.create(settings);
        } catch (KafkaException e) {
            throw new UserError(
                    "Cannot use Kafka at " + access + ": " + innermost(e).getMessage()
                            + ". Check the kafka section of the configuration.",
                    e);
        }
    }

    public Admin admin() {
        return admin;
    }

    public int brokers() throws InterruptedException {
        return await(admin.describeCluster().nodes()).size();
    }

    /** jobsift's topics that exist and that this login may see. */
    public Map<String, TopicDescription> topics() throws InterruptedException {
        Set<String> present = await(admin.listTopics().names());
        List<String> ours = Stream.of(Topic.values())
                .map(Topic::topicName)
                .filter(present::contains)
                .toList();
        return await(admin.describeTopics(ours).allTopicNames());
    }

    /** The count that was fixed at installation; empty before it. */
    public Optional<Integer> partitions() throws InterruptedException {
        return Optional.ofNullable(topics().get(Topic.CHUNKS.topicName()))
                .map(topic -> topic.partitions().size());
    }

    /** Returns how many copies are kept of the first. */
    public int requireTopics(List<Topic> needed) throws InterruptedException {
        Map<String, TopicDescription> present = topics();
        for (Topic topic : needed) {
            if (!present.containsKey(topic.topicName())) {
                throw new UserError("Kafka at " + access + " has no topic " + topic.topicName()
                        + " that this login may see. Run \"jobsift init\", and check the ACLs.");
            }
        }
        return requireNonNull(present.get(needed.get(0).topicName()))
                .partitions()
                .get(0)
                .replicas()
                .size();
    }

    /**
     * Creates the topics that are missing, and returns their names. Topics that exist keep their settings, and their
     * partition count outranks the one asked for, because keys must keep their partitions.
     */
    public List<String> createTopics(TopicPlan plan) throws InterruptedException {
        Map<String, TopicDescription> present = topics();
        int partitions = partitions().orElse(plan.partitions());
        List<NewTopic> missing = Stream.of(Topic.values())
                .filter(topic -> !present.containsKey(topic.topicName()))
                .map(topic -> new NewTopic(topic.topicName(), partitions, (short) plan.replication())
                        .configs(plan.settings(topic)))
                .toList();
        for (KafkaFuture<Void> creation : admin.createTopics(missing).values().values()) {
            try {
                creation.get();
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof TopicExistsException)) {
                    throw explain(e);
                }
            }
        }
        allowDeletingReports(plan, present.keySet());
        return missing.stream().map(NewTopic::name).toList();
    }

    /** Release 0.1.0 made the topics of reports compacted alone, and Kafka deletes nothing from such a topic. */
    private void allowDeletingReports(TopicPlan plan, Set<String> present) throws InterruptedException {
        for (Topic topic : Topic.values()) {
            if (topic.quotesReports() && present.contains(topic.topicName())) {
                ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.topicName());
                Config config = requireNonNull(
                        await(admin.describeConfigs(List.of(resource)).all()).get(resource));
                if (config.get("cleanup.policy").value().equals("compact")) {
                    List<AlterConfigOp> changes = Stream.of("cleanup.policy", "retention.ms", "segment.bytes")
                            .map(name -> new AlterConfigOp(
                                    new ConfigEntry(name, plan.settings(topic).get(name)), AlterConfigOp.OpType.SET))
                            .toList();
                    await(admin.incrementalAlterConfigs(Map.of(resource, changes))
                            .all());
                }
            }
        }
    }

    /** After a kill, the dead members of a group would hold its partitions until their sessions ran out. */
    public void dismissGroupMembers() throws InterruptedException {
        try {
            if (!await(admin.listTopics(new ListTopicsOptions().listInternal(true))
                            .names())
                    .contains("__consumer_offsets")) {
                return;
            }
            for (GroupListing group : admin.listGroups().all().get()) {
                if (!group.groupState().equals(Optional.of(GroupState.EMPTY))) {
                    admin.removeMembersFromConsumerGroup(group.groupId(), new RemoveMembersFromConsumerGroupOptions())
                            .all()
                            .get();
                }
            }
        } catch (ExecutionException e) {
            LoggerFactory.getLogger(KafkaCluster.class).warn("Waiting for old group members to time out", e);
        }
    }

    public <T> T await(KafkaFuture<T> answer) throws InterruptedException {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw explain(e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }

    /** Kafka's client would retry a wrong address until its time is up, and then not say what was wrong. */
    private static void knock(KafkaAccess access) {
        String reason = "";
        for (String address : access.bootstrap().split(",")) {
            int colon = address.lastIndexOf(':');
            try (Socket socket = new Socket()) {
                socket.connect(
                        new InetSocketAddress(
                                address.substring(0, colon), Integer.parseInt(address.substring(colon + 1))),
                        KNOCK_MILLIS);
                return;
            } catch (UnknownHostException e) {
                reason = "unknown host";
            } catch (IOException e) {
                reason = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
            }
        }
        throw new UserError("Cannot reach Kafka at " + access + " (" + reason
                + "). Start it, or a stack with \"jobsift up\", or correct kafka.bootstrap.");
    }

    private UserError explain(ExecutionException failure) {
        Throwable cause = failure.getCause();
        String message;
        if (cause instanceof SaslAuthenticationException) {
            message =
                    "Kafka at %s refused the login. Check kafka.user, kafka.password and kafka.sasl.".formatted(access);
        } else if (cause instanceof SslAuthenticationException || cause instanceof SSLException) {
            message =
                    "TLS with Kafka at %s failed (%s). Check kafka.ca_file, and that the certificate names this address."
                            .formatted(access, innermost(failure).getMessage());
        } else if (cause instanceof AuthorizationException) {
            message =
                    "Kafka at %s does not allow this login to do that (%s). The manual's page for sites lists the ACLs."
                            .formatted(access, cause.getMessage());
        } else if (cause instanceof TimeoutException) {
            message = ("Kafka at %s does not answer. Check that kafka.tls and kafka.user"
                            + " match what its listener demands.")
                    .formatted(access);
        } else {
            message = "Kafka at %s refused: %s"
                    .formatted(access, innermost(failure).getMessage());
        }
        return new UserError(message, failure);
    }

    private static Throwable innermost(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? failure : innermost(cause);
    }
}
