package io.jobsift.processors;

import io.jobsift.processors.baseline.BaselineStage;
import io.jobsift.processors.feed.FeedStage;
import io.jobsift.processors.feed.LineIntake;
import io.jobsift.processors.host.HostStage;
import io.jobsift.processors.host.KernelIntake;
import io.jobsift.processors.incidents.IncidentStages;
import io.jobsift.processors.job.DecisionIntake;
import io.jobsift.processors.job.JobStage;
import io.jobsift.processors.job.ReportPublisher;
import io.jobsift.processors.runtime.Environment;
import io.jobsift.processors.runtime.StageDefinition;
import io.jobsift.processors.runtime.StageProcessor;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.source.SourceStage;
import io.jobsift.processors.source.Ticks;
import io.jobsift.schemas.Report;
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
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.Stores;

/** The topology. A task's id follows from its stage's place in the list, so new stages go last. */
final class Pipeline {

    private static final String JOBS = "jobs";
    private static final List<StageDefinition> STAGES = List.of(
            new StageDefinition(
                    "sources", Topic.CHUNKS, true, SourceStage::new, List.of(Topic.LOGS, Topic.DIGESTS, Topic.CHUNKS)),
            new StageDefinition(
                    JOBS,
                    Topic.DIGESTS,
                    true,
                    JobStage::new,
                    List.of(Topic.EVENTS, Topic.JOBS, Topic.BY_HOST, Topic.BY_NAME)),
            new StageDefinition("decisions", Topic.DECISIONS, false, DecisionIntake::new, List.of(Topic.DIGESTS)),
            new StageDefinition("kernel", Topic.HOST_MESSAGES, false, KernelIntake::new, List.of(Topic.BY_HOST)),
            new StageDefinition("hosts", Topic.BY_HOST, true, HostStage::new, List.of(Topic.DIGESTS)),
            new StageDefinition("baselines", Topic.BY_NAME, true, BaselineStage::new, List.of(Topic.DIGESTS)),
            new StageDefinition(
                    "lines", Topic.LINES, false, LineIntake::new, List.of(Topic.LINES_BY_JOB, Topic.DIGESTS)),
            new StageDefinition(
                    "feeds", Topic.LINES_BY_JOB, true, FeedStage::new, List.of(Topic.CHUNKS, Topic.DIGESTS)));

    private Pipeline() {}

    static Topology topology(Environment setup, Function<String, KeyValueBytesStoreSupplier> stores) {
        Topology topology = new Topology();
        STAGES.forEach(wiring -> add(topology, wiring, setup, stores));
        topology.addProcessor(ReportPublisher.REPORTS, Relay::new, JOBS);
        IncidentStages.addTo(
                topology, ReportPublisher.REPORTS, setup.deadlines().expiry());
        return topology;
    }

    @SuppressWarnings("removal") // The deprecated method is the one that a partitioner must still implement.
    private static void add(
            Topology topology,
            StageDefinition wiring,
            Environment setup,
            Function<String, KeyValueBytesStoreSupplier> stores) {
        String name = wiring.name();
        String source = name + "-from-" + wiring.input().topicName();
        topology.addSource(
                AutoOffsetReset.earliest(),
                source,
                Pipeline::timeOf,
                new StringDeserializer(),
                new ByteArrayDeserializer(),
                wiring.input().topicName());
        topology.addProcessor(name, () -> new StageProcessor(wiring, setup), source);
        if (wiring.stateful()) {
            topology.addStateStore(
                    Stores.keyValueStoreBuilder(stores.apply(name), Serdes.String(), Serdes.ByteArray())
                            .withCachingEnabled(),
                    name);
        }
        Stream.concat(wiring.outputs().stream(), Stream.of(Topic.DEAD_LETTERS))
                .forEach(topic -> topology.addSink(
                        Task.sinkName(name, topic),
                        topic.topicName(),
                        new StringSerializer(),
                        new ByteArraySerializer(),
                        Ticks::partitions,
                        name));
    }

    /** Kafka Streams would stop at a record without a timestamp. */
    private static long timeOf(ConsumerRecord<Object, Object> record, long partitionTime) {
        return record.timestamp() >= 0 ? record.timestamp() : Math.max(0, partitionTime);
    }

    private static final class Relay extends ContextualProcessor<String, Report, String, Report> {
        @Override
        public void process(Record<String, Report> report) {
            context().forward(report);
        }
    }
}
