package io.jobsift.processors;

import io.jobsift.processors.array.ArrayStage;
import io.jobsift.processors.baseline.BaselineStage;
import io.jobsift.processors.feed.FeedStage;
import io.jobsift.processors.feed.LineIntake;
import io.jobsift.processors.host.HostStage;
import io.jobsift.processors.host.KernelIntake;
import io.jobsift.processors.incidents.SightingSender;
import io.jobsift.processors.incidents.TriageStage;
import io.jobsift.processors.job.DecisionIntake;
import io.jobsift.processors.job.JobStage;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Environment;
import io.jobsift.processors.runtime.StageDefinition;
import io.jobsift.processors.runtime.StageProcessor;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.source.SourceLoad;
import io.jobsift.processors.source.SourceStage;
import io.jobsift.schemas.Topic;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.AutoOffsetReset;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.Stores;

/** The topology. A task's id follows from its stage's place in the list, so new stages go last. */
final class Pipeline {

    private Pipeline() {}

    static Topology topology(
            Environment environment, SourceLoad load, Function<String, KeyValueBytesStoreSupplier> stores) {
        Topology topology = new Topology();
        stages(load).forEach(stage -> add(topology, stage, environment, stores));
        return topology;
    }

    private static List<StageDefinition> stages(SourceLoad load) {
        return List.of(
                new StageDefinition(
                        "sources",
                        Topic.CHUNKS,
                        List.of("sources"),
                        task -> new SourceStage(task, load),
                        List.of(Topic.DIGESTS, Topic.CHUNKS)),
                new StageDefinition(
                        "jobs",
                        Topic.DIGESTS,
                        List.of("jobs", SightingSender.STORE),
                        task -> new JobStage(task, new SightingSender(task)),
                        List.of(
                                Topic.LOGS,
                                Topic.EVENTS,
                                Topic.JOBS,
                                Topic.BY_HOST,
                                Topic.BY_NAME,
                                Topic.SIGHTINGS,
                                Topic.BY_ARRAY,
                                Topic.NOTICES)),
                new StageDefinition(
                        "decisions", Topic.DECISIONS, List.of(), DecisionIntake::new, List.of(Topic.DIGESTS)),
                new StageDefinition(
                        "kernel",
                        Topic.HOST_MESSAGES,
                        List.of(),
                        KernelIntake::new,
                        List.of(Topic.BY_HOST, Topic.EVENTS)),
                new StageDefinition(
                        "hosts", Topic.BY_HOST, List.of("hosts"), HostStage::new, List.of(Topic.DIGESTS, Topic.EVENTS)),
                new StageDefinition(
                        "baselines", Topic.BY_NAME, List.of("baselines"), BaselineStage::new, List.of(Topic.DIGESTS)),
                new StageDefinition(
                        "lines", Topic.LINES, List.of(), LineIntake::new, List.of(Topic.LINES_BY_JOB, Topic.DIGESTS)),
                new StageDefinition(
                        "feeds",
                        Topic.LINES_BY_JOB,
                        List.of("feeds"),
                        FeedStage::new,
                        List.of(Topic.CHUNKS, Topic.DIGESTS)),
                new StageDefinition(
                        "triage",
                        Topic.SIGHTINGS,
                        List.of(TriageStage.STORE),
                        TriageStage::new,
                        List.of(Topic.INCIDENTS)),
                new StageDefinition(
                        "arrays",
                        Topic.BY_ARRAY,
                        List.of("arrays"),
                        ArrayStage::new,
                        List.of(Topic.JOBS, Topic.NOTICES)));
    }

    @SuppressWarnings("removal") // The deprecated method is the one that a partitioner must still implement.
    private static void add(
            Topology topology,
            StageDefinition stage,
            Environment environment,
            Function<String, KeyValueBytesStoreSupplier> stores) {
        String name = stage.name();
        String source = name + "-from-" + stage.input().topicName();
        topology.addSource(
                AutoOffsetReset.earliest(),
                source,
                Pipeline::timeOf,
                new StringDeserializer(),
                new ByteArrayDeserializer(),
                stage.input().topicName());
        topology.addProcessor(name, () -> new StageProcessor(stage, environment), source);
        for (String store : stage.stores()) {
            topology.addStateStore(
                    Stores.keyValueStoreBuilder(stores.apply(store), Serdes.String(), Serdes.ByteArray())
                            .withCachingEnabled(),
                    name);
        }
        Stream.concat(stage.outputs().stream(), Stream.of(Topic.DEAD_LETTERS))
                .forEach(topic -> topology.addSink(
                        Task.sinkName(name, topic),
                        topic.topicName(),
                        new StringSerializer(),
                        new ByteArraySerializer(),
                        Routes::partitions,
                        name));
    }

    /** Kafka Streams would stop at a record without a timestamp. */
    private static long timeOf(ConsumerRecord<Object, Object> record, long partitionTime) {
        return record.timestamp() >= 0 ? record.timestamp() : Math.max(0, partitionTime);
    }
}
