package io.jobsift.processors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.processors.message.BaselineUpdate;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.HostUpdate;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.processors.runtime.Environment;
import io.jobsift.processors.runtime.Meters;
import io.jobsift.processors.source.SourceLoad;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.streams.state.Stores;
import org.junit.jupiter.api.Test;

/** What a running site has stored. A later release adds samples and changes none of these. */
class FormatsTest {
    @Test
    void theTopologyKeepsItsTasksAndTheNamesOfItsStores() throws IOException {
        Environment environment = new Environment(
                Rig.ENGINE, Deadlines.DEFAULT, Redactor.BUILT_IN, new Meters(new SimpleMeterRegistry()));

        assertThat(Pipeline.topology(environment, new SourceLoad(0), Stores::persistentKeyValueStore)
                        .describe()
                        .toString())
                .isEqualToNormalizingWhitespace(new String(resource("/topology.txt"), UTF_8));
    }

    @Test
    void jobsGoOnFromStateOfVersionOne() throws IOException {
        Map<String, Map<String, byte[]>> state =
                Json.mapper().readValue(resource("/formats/v1/state.json"), new TypeReference<>() {});
        try (Rig rig = new Rig(state, Rig.START.plusSeconds(20))) {
            Shipper running = rig.jobOfVersionOne("running")
                    .chunk(18, "or corruption (out)\n")
                    .finish(134);
            Shipper next = rig.job("next").start(new JobInfo("solver", List.of(), 4, null, null));
            rig.settle();

            assertThat(running.report().isFinal()).isTrue();
            assertThat(running.report().findings())
                    .extracting(Finding::kind)
                    .contains(CauseKind.CRASH, CauseKind.HOST_MEMORY);
            assertThat(running.report().summary())
                    .as("the crash came after the stored overrule")
                    .contains("overruled it as");
            assertThat(running.counted()).isEqualTo(4);
            assertThat(next.report().comparison().baseline()).isEqualTo("job valid");
            assertThat(rig.jobOfVersionOne("fed").report().verdict()).isEqualTo(Verdict.VALID);
            assertThat(rig.records(Topic.DEAD_LETTERS)).isEmpty();
        }
    }

    /** In the sample, two lines of the running job are counted, and its last chunk has only been stored. */
    @Test
    void jobsGoOnFromStateOfVersionTwo() throws IOException {
        Map<String, Map<String, byte[]>> state =
                Json.mapper().readValue(resource("/formats/v2/state.json"), new TypeReference<>() {});
        try (Rig rig = new Rig(state, Rig.START.plusSeconds(20))) {
            Shipper running =
                    rig.job("running").chunk(28, "or corruption (out)\n").finish(0);
            rig.pass(Duration.ofMinutes(17));

            assertThat(running.report().isFinal()).isTrue();
            assertThat(running.report().cause().line()).isEqualTo(3);
            assertThat(running.report().findings()).extracting(Finding::text).anyMatch(text -> text.contains("n1.77"));
            assertThat(running.events()).extracting(Event::text).containsExactly(Shipper.CRASH.strip());
            assertThat(running.stored(Shipper.LOG)).isEqualTo(Shipper.CRASH);
            assertThat(rig.job("fed").report().verdict()).isEqualTo(Verdict.VALID);
            assertThat(rig.records(Topic.INCIDENTS))
                    .extracting(record -> Json.read(record.value(), Incident.class))
                    .anyMatch(incident ->
                            incident.jobs().contains("crashed") && incident.status() == Incident.Status.RESOLVED);
            assertThat(rig.records(Topic.DEAD_LETTERS)).isEmpty();
        }
    }

    /** In the sample, the first of three tasks has ended well, and the second has crashed and ended. */
    @Test
    void anArrayGoesOnFromStateOfVersionTwo() throws IOException {
        Map<String, Map<String, byte[]>> state =
                Json.mapper().readValue(resource("/formats/v2/state-array.json"), new TypeReference<>() {});
        try (Rig rig = new Rig(state, Rig.START.plusSeconds(20))) {
            rig.job("77_3").start().print("fine\n").finish(0);
            rig.settle();

            assertThat(rig.records(Topic.NOTICES))
                    .extracting(record -> Json.read(record.value(), Report.class))
                    .singleElement()
                    .satisfies(array -> {
                        assertThat(array.job()).isEqualTo("77");
                        assertThat(array.verdict()).isEqualTo(Verdict.INVALID);
                        assertThat(array.tasks().total()).isEqualTo(3);
                        assertThat(array.tasks().rerun()).hasToString("2");
                    });
            assertThat(rig.records(Topic.DEAD_LETTERS)).isEmpty();
        }
    }

    @Test
    void anEventThatVersionOnePutOffIsWritten() throws IOException {
        Map<String, Map<String, byte[]>> state =
                Json.mapper().readValue(resource("/formats/v1/state-put-off.json"), new TypeReference<>() {});
        try (Rig rig = new Rig(state, Rig.START.plusSeconds(22))) {
            rig.pass(Duration.ofSeconds(31));

            assertThat(rig.jobOfVersionOne("4711").events()).singleElement().satisfies(event -> {
                assertThat(event.count()).isEqualTo(200);
                assertThat(event.processes()).isEqualTo(200);
            });
        }
    }

    @Test
    void recordsBetweenStagesOfVersionOneAreRead() throws IOException {
        Map<Topic, List<byte[]>> records =
                Json.mapper().readValue(resource("/formats/v1/records.json"), new TypeReference<>() {});
        Map<Topic, Class<?>> types = Map.of(
                Topic.DIGESTS,
                Digest.class,
                Topic.BY_HOST,
                HostUpdate.class,
                Topic.BY_NAME,
                BaselineUpdate.class,
                Topic.LINES_BY_JOB,
                JobLine.class);

        types.forEach((topic, type) -> assertThat(records.get(topic))
                .isNotEmpty()
                .allSatisfy(bytes -> assertThat(Codec.decode(bytes, type)).isInstanceOf(type)));
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = FormatsTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
