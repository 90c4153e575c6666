package io.jobsift.processors.feed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JsonLinesTest extends RigTest {
    private final Shipper unowned = new Shipper(rig, new JobId("local", "4711", 0, 0, null));

    @Test
    void linesAndAnEndMakeAJob() {
        send("""
                {"job": 4711, "owner": "ana", "start": {"name": "solver", "hosts": ["n1", "n2"]}}
                {"job": "4711", "host": "n1", "text": "one"}
                {"job": "4711", "host": "n2", "source": "stderr", "text": "two\\n"}
                {"job": "4711", "end": {"exit_code": 0}}
                """);
        rig.settle();

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().owner()).isEqualTo("ana");
        assertThat(job.report().info().name()).isEqualTo("solver");
        assertThat(job.events()).extracting(Event::source).containsExactlyInAnyOrder("n1/output", "n2/stderr");
    }

    @Test
    void aLineThatTheEndOvertookIsInTheFirstFinalReport() {
        send("{\"job\": \"4711\", \"end\": {\"exit_code\": 0}}");
        rig.pass(Duration.ofSeconds(3));
        send("{\"job\": \"4711\", \"text\": \"double free or corruption (out)\"}");
        rig.restart();
        rig.settle();

        assertThat(unowned.reports())
                .filteredOn(Report::isFinal)
                .extracting(Report::verdict)
                .containsExactly(Verdict.INVALID);
    }

    @Test
    void manyLinesMakeFewBlocksAndAQuietShipperIsNotLost() {
        IntStream.range(0, 500).forEach(i -> send("{\"job\": \"4711\", \"text\": \"working\"}"));
        rig.pass(Duration.ofMinutes(10));

        assertThat(rig.records(Topic.LOGS)).hasSize(1);
        assertThat(unowned.counted()).isEqualTo(500);
        assertThat(unowned.report().state()).isEqualTo(JobState.RUNNING);
    }

    @Test
    void aWrongRecordThatNamesItsJobRulesOutValid() {
        send("""
                {"job": "4711", "message": "the field is called text"}
                {"job": "4711", "end": {"exit_code": 0}}
                """);
        rig.settle();

        assertThat(unowned.report().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(rig.records(Topic.DEAD_LETTERS))
                .singleElement()
                .satisfies(letter -> assertThat(
                                letter.headers().lastHeader("reason").value())
                        .asString(UTF_8)
                        .contains("needs one of \"text\""));
    }

    @Test
    void aRecordMayHoldSeveralLinesAndBytesThatAreNotUtf8() {
        String record = """
            {"job": "4711", "text": "Größe"}
            {"job": "4711", "text": "two", "end": {"exit_code": 0}}
            """;
        rig.send(Topic.LINES, null, record.getBytes(ISO_8859_1));
        rig.settle();

        assertThat(unowned.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(unowned.report().lines()).isEqualTo(2);
    }

    @Test
    void aRecordThatWasCutAfterItsJobRulesOutValid() {
        send("""
            {"cluster": "local", "job": "4711", "text": "double free or corr
            {"job": "4711", "end": {"exit_code": 0}}
            """);
        rig.settle();

        assertThat(unowned.report().verdict()).isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void linesBeforeTheStartThatNamesTheOwnerStayInTheSameJobAndSource() {
        send("{\"job\": \"4711\", \"text\": \"one\"}");
        rig.settle();
        send("""
                {"job": "4711", "owner": "ana", "start": {}}
                {"job": "4711", "text": "double free or corruption (out)", "end": {"exit_code": 134}}
                """);
        rig.settle();

        assertThat(unowned.report().owner()).isEqualTo("ana");
        assertThat(unowned.report().cause().line()).isEqualTo(2);
        assertThat(job.reports()).isEmpty();
    }

    @Test
    void twoOwnersLinesOfOneIdAreTwoJobs() {
        send("""
                {"job": "4711", "owner": "ana", "text": "double free or corruption (out)", "end": {"exit_code": 134}}
                {"job": "4711", "owner": "bob", "text": "one", "end": {"exit_code": 0}}
                """);
        rig.settle();

        Shipper bobs = new Shipper(rig, new JobId("local", "4711", 0, 0, "bob"));
        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
        assertThat(bobs.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(bobs.events()).extracting(Event::text).containsExactly("one");
    }

    @Test
    void aLineThatIsKeyedByItsOwnerTakesOverNoJob() {
        send("{\"job\": \"4711\", \"text\": \"private\"}");
        rig.settle();
        send("{\"job\": \"4711\", \"owner\": \"ana\", \"keyed_by_owner\": true, \"text\": \"mine\"}");
        rig.settle();

        assertThat(unowned.report().owner()).isNull();
        assertThat(job.events()).extracting(Event::text).containsExactly("mine");
    }

    @Test
    void ofTwoEndsThatWaitTogetherTheGoodOneMakesNoValidReport() {
        send("""
                {"job": "4711", "text": "one", "end": {"exit_code": 0}}
                {"job": "4711", "end": {"exit_code": 139}}
                """);
        rig.settle();

        assertThat(unowned.reports()).extracting(Report::verdict).doesNotContain(Verdict.VALID);
        assertThat(unowned.report().exitCode()).isEqualTo(139);
    }

    @Test
    void secretsAreMaskedInAllThatIsMadeOfTheLines() {
        String password = "hunter2hunter2";
        String keyLine = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7";
        send("""
                {"job": "4711", "text": "password=%s"}
                {"job": "4711", "text": "-----BEGIN PRIVATE KEY-----"}
                """.formatted(password));
        rig.restart();
        send("""
                {"job": "4711", "text": "%s"}
                {"job": "4711", "text": "-----END PRIVATE KEY-----", "end": {"exit_code": 0}}
                {"job": "other", "message": "password=%s"}
                """.formatted(keyLine, password));
        rig.settle();

        assertThat(unowned.counted()).isEqualTo(4);
        for (Topic topic : List.of(Topic.CHUNKS, Topic.LOGS, Topic.EVENTS, Topic.JOBS, Topic.DEAD_LETTERS)) {
            assertThat(rig.records(topic))
                    .filteredOn(record -> record.value() != null)
                    .extracting(record -> new String(record.value(), UTF_8))
                    .isNotEmpty()
                    .noneMatch(value -> value.contains(password) || value.contains(keyLine));
        }
    }

    private void send(String lines) {
        lines.lines().forEach(line -> rig.send(Topic.LINES, null, line.getBytes(UTF_8)));
    }
}
