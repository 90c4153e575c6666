package io.jobsift.processors.incidents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.Rig;
import io.jobsift.processors.Shipper;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IncidentStagesTest {
    @Test
    void anIncidentFiresResolvesAndIsClearedFromTheTopicAndTheStores() {
        try (Rig rig = new Rig()) {
            rig.job("1").start().print(Shipper.CRASH).finish(134);
            rig.pass(Duration.ofMinutes(14));
            assertThat(incidents(rig)).extracting(Incident::status).containsExactly(Incident.Status.FIRING);

            rig.pass(Duration.ofMinutes(2));
            assertThat(incidents(rig)).last().extracting(Incident::status).isEqualTo(Incident.Status.RESOLVED);

            rig.jump(Duration.ofDays(8));
            assertThat(rig.records(Topic.INCIDENTS)).last().satisfies(record -> {
                assertThat(record.key()).isEqualTo(incidents(rig).get(0).id());
                assertThat(record.value()).isNull();
            });
            assertThat(rig.state().get(SightingSender.STORE)).isEmpty();
            assertThat(rig.state().get(TriageStage.STORE)).containsOnlyKeys("watermark/ticks");
        }
    }

    @Test
    void nothingResolvesWhileAnotherPartitionIsBehind() {
        try (Rig rig = new Rig()) {
            rig.send(Topic.SIGHTINGS, Routes.EVERYWHERE, Codec.encode(new Digest.Tick(1, Rig.START.toEpochMilli())));
            rig.job("1").start().print(Shipper.CRASH).finish(134);
            rig.pass(Duration.ofHours(1));

            assertThat(incidents(rig)).extracting(Incident::status).containsExactly(Incident.Status.FIRING);
        }
    }

    @Test
    void anUnreadableStoredValueStopsNothing() {
        String key = new JobId("local", "1", 0, 0, null).keyed("ana", true).key();
        try (Rig rig = new Rig(Map.of(TriageStage.STORE, Map.of("job/" + key, new byte[] {9, 9})), Rig.START)) {
            rig.job("1").start().print(Shipper.CRASH);

            assertThat(incidents(rig)).extracting(Incident::status).containsExactly(Incident.Status.FIRING);
        }
    }

    /** The samples hold two failures on n1 and two jobs' incidents, and the sighting of a third failure. */
    @Test
    void goesOnFromStateOfVersionOne() throws IOException {
        Map<String, Map<String, byte[]>> state = new HashMap<>();
        for (String line : sample("incident-stores.tsv").lines().toList()) {
            String[] fields = line.split("\t");
            state.computeIfAbsent(fields[0], _store -> new HashMap<>())
                    .put(fields[1].replace("\\n", "\n"), Base64.getDecoder().decode(fields[2]));
        }
        try (Rig rig = new Rig(state, SampleJob.NOON)) {
            rig.send(Topic.SIGHTINGS, "hpc", sample("sighting.json").getBytes(UTF_8));
            assertThat(incidents(rig)).extracting(Incident::jobs).containsExactly(List.of("1", "2", "3"), List.of("3"));

            rig.pass(Duration.ofMinutes(32));
            assertThat(incidents(rig))
                    .filteredOn(incident -> incident.status() == Incident.Status.RESOLVED)
                    .hasSize(4);

            rig.jump(Duration.ofDays(8));
            assertThat(rig.state().get(SightingSender.STORE)).isEmpty();
            assertThat(rig.state().get(TriageStage.STORE)).containsOnlyKeys("watermark/ticks");
        }
    }

    private static List<Incident> incidents(Rig rig) {
        return rig.records(Topic.INCIDENTS).stream()
                .filter(record -> record.value() != null)
                .map(record -> Json.read(record.value(), Incident.class))
                .toList();
    }

    private static String sample(String name) throws IOException {
        try (InputStream in = IncidentStagesTest.class.getResourceAsStream("/formats/v1/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
