package io.jobsift.processors.feed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.RigTest;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JsonLinesTest extends RigTest {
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

        assertThat(job.reports())
                .filteredOn(Report::isFinal)
                .extracting(Report::verdict)
                .containsExactly(Verdict.INVALID);
    }

    @Test
    void manyLinesMakeFewBlocksAndAQuietShipperIsNotLost() {
        IntStream.range(0, 500).forEach(i -> send("{\"job\": \"4711\", \"text\": \"working\"}"));
        rig.pass(Duration.ofMinutes(10));

        assertThat(rig.records(Topic.LOGS)).hasSize(1);
        assertThat(job.counted()).isEqualTo(500);
        assertThat(job.report().state()).isEqualTo(JobState.RUNNING);
    }

    @Test
    void aWrongRecordThatNamesItsJobRulesOutValid() {
        send("""
                {"job": "4711", "message": "the field is called text"}
                {"job": "4711", "end": {"exit_code": 0}}
                """);
        rig.settle();

        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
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

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().lines()).isEqualTo(2);
    }

    @Test
    void aRecordThatWasCutAfterItsJobRulesOutValid() {
        send("""
            {"cluster": "local", "job": "4711", "text": "double free or corr
            {"job": "4711", "end": {"exit_code": 0}}
            """);
        rig.settle();

        assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN);
    }

    private void send(String lines) {
        lines.lines().forEach(line -> rig.send(Topic.LINES, null, line.getBytes(UTF_8)));
    }
}
