package io.jobsift.processors;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.Engine;
import io.jobsift.processors.incidents.SightingSender;
import io.jobsift.processors.incidents.TriageStage;
import io.jobsift.processors.rejudge.Rejudging;
import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.processors.runtime.Environment;
import io.jobsift.processors.runtime.Meters;
import io.jobsift.processors.source.SourceLoad;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.test.TestRecord;

/** The whole topology in a test driver, with a clock that the test moves. */
public final class Rig implements AutoCloseable {
    public static final Engine ENGINE = Engine.builtIn();
    public static final Instant START = Instant.parse("2026-03-02T09:00:00Z");
    public static final Deadlines DEADLINES =
            new Deadlines(Duration.ofMinutes(2), Duration.ofMinutes(3), Duration.ofMinutes(10), Duration.ofHours(2));
    public static final List<String> STORES = List.of(
            "sources", "jobs", "hosts", "baselines", "feeds", SightingSender.STORE, TriageStage.STORE, "arrays");

    private static final Duration STEP = Duration.ofSeconds(30);

    public final MeterRegistry metrics = new SimpleMeterRegistry();

    private final Map<Topic, List<TestRecord<String, byte[]>>> written = new EnumMap<>(Topic.class);
    private final List<ConsumerRecord<String, byte[]>> shipped = new ArrayList<>();
    private Engine engine = ENGINE;
    private long readerBytes = Long.MAX_VALUE;

    private Instant now;
    private TopologyTestDriver driver;

    public Rig() {
        this(Map.of(), START);
    }

    public Rig(Map<String, Map<String, byte[]>> state, Instant now) {
        this.now = now;
        driver = open(state);
    }

    public Instant now() {
        return now;
    }

    public Shipper job(String name) {
        return new Shipper(this, new JobId("local", name, 0, 0, "ana"));
    }

    public Shipper jobOfVersionOne(String name) {
        JobId id = new JobId("local", name, 0, 0, "ana");
        return new Shipper(this, id, id.address());
    }

    public void ship(Shipment shipment) {
        byte[] frame = Frames.encode(shipment);
        shipped.add(new ConsumerRecord<>(
                Topic.CHUNKS.topicName(),
                0,
                shipped.size(),
                now.toEpochMilli(),
                TimestampType.LOG_APPEND_TIME,
                -1,
                -1,
                shipment.key(),
                frame,
                new RecordHeaders(),
                Optional.empty()));
        send(Topic.CHUNKS, shipment.key(), frame);
    }

    public void send(Topic topic, String key, byte[] value) {
        send(topic, key, value, new RecordHeaders());
    }

    /** Queues the copies that {@link Rejudging} makes of all that was shipped. */
    public void rejudge() {
        Rejudging rejudging = new Rejudging(job -> true, Long.MAX_VALUE);
        shipped.forEach(record -> rejudging
                .copyOf(record)
                .ifPresent(copy -> send(Topic.CHUNKS, copy.key(), copy.value(), copy.headers())));
    }

    /** Lets time pass while the pipeline runs. */
    public void pass(Duration time) {
        for (Duration left = time; left.compareTo(Duration.ZERO) > 0; left = left.minus(STEP)) {
            jump(left.compareTo(STEP) < 0 ? left : STEP);
        }
    }

    /** Lets time pass without ticks, as when Kafka is away. */
    public void jump(Duration time) {
        now = now.plus(time);
        driver.advanceWallClockTime(time);
    }

    /** Long enough for whatever was put off. */
    public void settle() {
        for (int second = 0; second < 11; second++) {
            jump(Duration.ofSeconds(1));
        }
    }

    /** From now on no reader fits the memory. */
    public void restartWithoutMemory() {
        readerBytes = 0;
        restart();
    }

    /** Drops all that is in memory, and keeps the stores. */
    public void restart() {
        restartWith(engine);
    }

    public void restartWith(Engine next) {
        engine = next;
        Map<String, Map<String, byte[]>> state = state();
        List.of(Topic.LOGS, Topic.EVENTS, Topic.JOBS, Topic.INCIDENTS, Topic.DEAD_LETTERS)
                .forEach(this::records);
        driver.close();
        driver = open(state);
    }

    public Map<String, Map<String, byte[]>> state() {
        Map<String, Map<String, byte[]>> state = new TreeMap<>();
        for (String name : STORES) {
            Map<String, byte[]> entries = state.computeIfAbsent(name, any -> new TreeMap<>());
            KeyValueStore<String, byte[]> store = driver.getKeyValueStore(name);
            try (KeyValueIterator<String, byte[]> all = store.all()) {
                all.forEachRemaining(entry -> entries.put(entry.key, entry.value));
            }
        }
        return state;
    }

    public List<TestRecord<String, byte[]>> records(Topic topic) {
        List<TestRecord<String, byte[]>> all = written.computeIfAbsent(topic, any -> new ArrayList<>());
        all.addAll(driver.createOutputTopic(topic.topicName(), new StringDeserializer(), new ByteArrayDeserializer())
                .readRecordsToList());
        return all;
    }

    public List<Report> reports(String jobKey) {
        return records(Topic.JOBS).stream()
                .filter(record -> record.key().equals(jobKey))
                .map(record -> Json.read(record.value(), Report.class))
                .toList();
    }

    /** The events as an index holds them. It takes only higher versions, so each must be one. */
    public List<Event> events(String jobKey) {
        Map<String, Event> latest = new LinkedHashMap<>();
        for (TestRecord<String, byte[]> record : records(Topic.EVENTS)) {
            Event event = Json.read(record.value(), Event.class);
            if (event.fromKernel()) {
                // A kernel line that is shipped again repeats its first version.
                latest.merge(event.id(), event, (known, next) -> next.version() > known.version() ? next : known);
                continue;
            }
            Event before = latest.put(event.id(), event);
            if (before != null) {
                assertThat(event.version()).isGreaterThan(before.version());
                assertThat(event.time()).isEqualTo(before.time());
            }
        }
        return latest.values().stream()
                .filter(event -> event.key().equals(jobKey))
                .toList();
    }

    @Override
    public void close() {
        driver.close();
    }

    private void send(Topic topic, String key, byte[] value, Headers headers) {

        driver.createInputTopic(topic.topicName(), new StringSerializer(), new ByteArraySerializer())
                .pipeInput(new TestRecord<>(key, value, headers, now));
    }

    private TopologyTestDriver open(Map<String, Map<String, byte[]>> state) {
        Properties properties = new Properties();
        properties.setProperty(StreamsConfig.APPLICATION_ID_CONFIG, "rig");
        Environment environment = new Environment(engine, DEADLINES, Redactor.BUILT_IN, new Meters(metrics));
        return new TopologyTestDriver(
                Pipeline.topology(
                        environment,
                        new SourceLoad(readerBytes),
                        name -> new RestoredStore(name, state.getOrDefault(name, Map.of()))),
                properties,
                now);
    }
}
