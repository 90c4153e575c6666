package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The spine: a file goes through the shipper, Kafka, the processors and OpenSearch, and comes out as it went in. */
final class PipelineIT {
    @ParameterizedTest
    @CsvSource({
        "pmix-burst,    0,   SUSPECT",
        "psm2-open,     1,   INVALID",
        "heap-abort,    134, INVALID",
        "gaspi-segment, 1,   INVALID",
        "echoed-source, 0,   VALID"
    })
    void aShippedLogGetsTheAnswerThatCheckGives(String name, int exitCode, Verdict expected) {
        Jobsift jobsift = Stack.shared().jobsift();
        String job = "pipeline-" + name;

        Samples.ship(jobsift, job, name, exitCode);
        Report report = Samples.verdict(jobsift, job);

        assertThat(report.verdict()).isEqualTo(expected);
        Samples.assertSameAnswer(report, Samples.checked(name, exitCode));
        assertThat(Samples.log(name))
                .hasBinaryContent(jobsift.run("logs", job).expect(0).stdoutBytes());
    }

    @Test
    void theDoctorFindsNothingWrongWithARunningStack() {
        Outcome outcome = Stack.shared().run("doctor").expect(0);

        assertThat(outcome.stdout())
                .containsPattern("OK +process")
                .containsPattern("OK +index")
                .containsPattern("OK +opensearch");
    }
}
