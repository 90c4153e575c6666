package io.jobsift.processors.incidents;

import io.jobsift.schemas.Topic;
import java.time.Duration;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.AutoOffsetReset;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.WallclockTimestampExtractor;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;

/**
 * The part of the topology that writes {@link Topic#INCIDENTS}. All three scopes are decided in one stage, keyed by
 * cluster: a crash is then one Kafka hop from its incident, and that stage knows whether a fleet incident covers it.
 */
public final class IncidentStages {
    private IncidentStages() {}

    /**
     * Adds the stages.
     *
     * @param parentNode forwards every published report as a {@code Record<String, Report>} under its job's key
     * @param expiry how long the pipeline keeps a job
     */
    public static void addTo(Topology topology, String parentNode, Duration expiry) {
        String sightings = Topic.SIGHTINGS.topicName();
        topology.addProcessor("lookout", () -> new ReportFilterStage(expiry), parentNode)
                .addStateStore(store(ReportFilterStage.STORE), "lookout")
                .addSink("sightings-out", sightings, new StringSerializer(), new ByteArraySerializer(), "lookout")
                .addSource(
                        AutoOffsetReset.earliest(),
                        "sightings-in",
                        new WallclockTimestampExtractor(),
                        new StringDeserializer(),
                        new ByteArrayDeserializer(),
                        sightings)
                .addProcessor("triage", () -> new TriageStage(expiry), "sightings-in")
                .addStateStore(store(TriageStage.STORE), "triage")
                .addSink(
                        "incidents-out",
                        Topic.INCIDENTS.topicName(),
                        new StringSerializer(),
                        new ByteArraySerializer(),
                        "triage");
    }

    private static StoreBuilder<KeyValueStore<String, byte[]>> store(String name) {
        return Stores.keyValueStoreBuilder(Stores.persistentKeyValueStore(name), Serdes.String(), Serdes.ByteArray())
                .withCachingEnabled();
    }
}
