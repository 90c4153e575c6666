package io.jobsift.processors.incidents;

import static io.jobsift.processors.incidents.SampleJob.NOON;
import static io.jobsift.schemas.Incident.Status.FIRING;
import static io.jobsift.schemas.Incident.Status.RESOLVED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestOutputTopic;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncidentStagesTest {
    private TopologyTestDriver driver;
    private TestOutputTopic<String, Incident> incidents;

    @BeforeEach
    void start(@TempDir Path state) {
        Topology topology = new Topology()
                .addSource(
                        "reports",
                        new StringDeserializer(),
                        (_topic, bytes) -> Json.read(bytes, Report.class),
                        "reports");
        IncidentStages.addTo(topology, "reports", Deadlines.DEFAULT.expiry());
        Properties settings = new Properties();
        settings.setProperty(StreamsConfig.STATE_DIR_CONFIG, state.toString());
        driver = new TopologyTestDriver(topology, settings, NOON);
        incidents = driver.createOutputTopic(
                Topic.INCIDENTS.topicName(),
                new StringDeserializer(),
                (_topic, bytes) -> bytes == null ? null : Json.read(bytes, Incident.class));
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    @Test
    void anIncidentFiresResolvesAndIsClearedFromTheTopicAndTheStores() {
        send(SampleJob.on("1", "ana", "n1").fails(CauseKind.GPU).ended(NOON));
        KeyValue<String, Incident> fired = incidents.readKeyValue();
        assertThat(fired.key).isEqualTo(fired.value.id());

        idle(Duration.ofMinutes(14));
        assertThat(incidents.isEmpty()).isTrue();
        idle(Duration.ofMinutes(1));
        assertThat(incidents.readValue().status()).isEqualTo(RESOLVED);

        idle(Duration.ofDays(8));
        assertThat(incidents.readKeyValuesToList()).containsExactly(KeyValue.pair(fired.key, null));
        for (String store : List.of(ReportFilterStage.STORE, TriageStage.STORE)) {
            try (KeyValueIterator<String, byte[]> all =
                    driver.<String, byte[]>getKeyValueStore(store).all()) {
                assertThat(all.hasNext()).as(store).isFalse();
            }
        }
    }

    @Test
    void workingOffABacklogResolvesNothingEarly() {
        for (int minute = 0; minute < 10; minute++) {
            send(SampleJob.on("job" + minute, "ana").fails(CauseKind.CRASH).ended(NOON.plusSeconds(60L * minute)));
            driver.advanceWallClockTime(Duration.ofHours(1));
        }

        assertThat(incidents.readValuesToList())
                .hasSize(10)
                .extracting(Incident::status)
                .containsOnly(FIRING);
    }

    @Test
    void anUnreadableSightingOrStoredValueStopsNothing() {
        Report report = SampleJob.on("1", "ana").fails(CauseKind.CRASH).running(NOON);
        driver.getKeyValueStore(TriageStage.STORE).put("job/" + report.key(), new byte[] {9, 9});
        sendSighting("not JSON".getBytes(UTF_8));
        sendSighting("{\"schema\":2}".getBytes(UTF_8));
        sendSighting(null);

        send(report);

        assertThat(incidents.readValuesToList()).extracting(Incident::status).containsExactly(FIRING);
    }

    /** The samples hold two failures on n1 and two jobs' incidents, and the sighting of a third failure. */
    @Test
    void goesOnFromStateOfVersionOne() throws IOException {
        for (String line : sample("incident-stores.tsv").lines().toList()) {
            String[] fields = line.split("\t");
            KeyValueStore<String, byte[]> store = driver.getKeyValueStore(fields[0]);
            store.put(fields[1].replace("\\n", "\n"), Base64.getDecoder().decode(fields[2]));
        }

        send(SampleJob.on("1", "ana", "n1").fails(CauseKind.GPU).ended(NOON));
        sendSighting(sample("sighting.json").getBytes(UTF_8));
        assertThat(incidents.readValuesToList())
                .extracting(Incident::jobs)
                .containsExactly(List.of("1", "2", "3"), List.of("3"));

        idle(Duration.ofMinutes(31));
        assertThat(incidents.readValuesToList())
                .hasSize(4)
                .extracting(Incident::status)
                .containsOnly(RESOLVED);
    }

    private void send(Report report) {
        driver.createInputTopic("reports", new StringSerializer(), new ByteArraySerializer())
                .pipeInput(report.key(), Json.bytes(report));
    }

    private void sendSighting(byte[] bytes) {
        driver.createInputTopic(Topic.SIGHTINGS.topicName(), new StringSerializer(), new ByteArraySerializer())
                .pipeInput("hpc", bytes);
    }

    /** The first tick after a record goes by that record's time. */
    private void idle(Duration time) {
        driver.advanceWallClockTime(StageClock.TICK);
        driver.advanceWallClockTime(time.minus(StageClock.TICK));
    }

    private static String sample(String name) throws IOException {
        try (InputStream in = IncidentStagesTest.class.getResourceAsStream("/formats/v1/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
