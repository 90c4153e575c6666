package io.jobsift.processors.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Topic;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * The keys of records between stages, and the partitions that they lead to. All jobs of one
 * {@link JobId#address() address} share a partition, where it is decided whose a record is.
 */
public final class Routes {
    /** The key of a record for every partition. No cluster's name holds a line break. */
    public static final String EVERYWHERE = "\nall";

    /** A partition's number follows. */
    public static final String TICK = "tick/";

    private static final int ADDRESS_LENGTH = 24;
    private static final Pattern ADDRESSED = Pattern.compile("[0-9a-f]{24}(/.*)?", Pattern.DOTALL);

    private Routes() {}

    /** The key under which an answer reaches exactly this job. */
    public static String to(JobId job) {
        return job.keyedByOwner() ? job.address() + "/" + job.key() : job.address();
    }

    /** The job's own key in what {@link #to} gave. */
    public static String jobKeyIn(String route) {
        return route.substring(route.indexOf('/') + 1);
    }

    /** The address that a record's key begins with, if it has that form. */
    public static Optional<String> addressIn(String key) {
        return ADDRESSED.matcher(key).matches() ? Optional.of(key.substring(0, ADDRESS_LENGTH)) : Optional.empty();
    }

    /** Empty for a record that goes by its whole key. */
    public static Optional<Set<Integer>> partitions(
            String topic, @Nullable String key, byte @Nullable [] value, int count) {
        if (key == null || topic.equals(Topic.DEAD_LETTERS.topicName())) {
            return Optional.empty();
        }
        if (key.equals(EVERYWHERE)) {
            return Optional.of(IntStream.range(0, count).boxed().collect(Collectors.toSet()));
        }
        if (topic.equals(Topic.CHUNKS.topicName()) && key.startsWith(TICK)) {
            return Optional.of(Set.of(Integer.parseInt(key.substring(TICK.length()))));
        }
        if (topic.equals(Topic.DIGESTS.topicName()) && key.length() > ADDRESS_LENGTH) {
            // Where Kafka's own partitioner puts the address alone.
            int hash = Utils.murmur2(key.substring(0, ADDRESS_LENGTH).getBytes(UTF_8));
            return Optional.of(Set.of(Utils.toPositive(hash) % count));
        }
        return Optional.empty();
    }
}
