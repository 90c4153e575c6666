package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredFormsTest {
    private static byte[] sample(String name) throws IOException {
        try (InputStream in = StoredFormsTest.class.getResourceAsStream("/formats/" + name)) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2"})
    void aSavedReaderReadsOnInsideALineAndATraceback(String version) throws IOException {
        SourceReader reader = Engine.builtIn().resume(sample(version + "/reader.json"));
        byte[] rest = "Coarse: 3 cells\n".getBytes(UTF_8);

        reader.read(rest, 0, rest.length, null);
        Report report = Engine.builtIn()
                .judge(JobFacts.ended(Logs.JOB, Ending.ofExitCode(0), null), List.of(reader.evidence()));

        assertThat(Logs.answer(report)).isEqualTo("INVALID application 9");
        assertThat(report.cause().text()).isEqualTo("mesh.TooCoarse: 3 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2"})
    void storedEvidenceOpensWhole(String version) throws IOException {
        Report report = Engine.builtIn()
                .judge(
                        JobFacts.ended(Logs.JOB, Ending.ofExitCode(0), null),
                        List.of(Evidence.fromBytes(sample(version + "/evidence.json"))));

        assertThat(report.lines()).isEqualTo(9);
        assertThat(report.progress().done()).isEqualTo(3);
        assertThat(report.findings())
                .filteredOn(finding -> finding.rule().equals("pmix.nomem"))
                .singleElement()
                .extracting(Finding::count, Finding::processes, Finding::hosts)
                .containsExactly(2L, 2, List.of("n1"));
    }

    @ParameterizedTest
    @CsvSource({"v1, step 3/9", "v2, mesh.Too"})
    void storedEvidenceKeepsItsLastLine(String version, String last) throws IOException {
        assertThat(Evidence.fromBytes(sample(version + "/evidence.json")).tail())
                .last()
                .extracting(WindowLine::text)
                .isEqualTo(last);
    }

    @Test
    void otherBytesAreRefused() {
        assertThatThrownBy(() -> Evidence.fromBytes("{\"version\":3,\"source\":\"a\"}".getBytes(UTF_8))
                        .lines())
                .isInstanceOf(FormatException.class);
        assertThatThrownBy(() -> Engine.builtIn().resume("{}".getBytes(UTF_8))).isInstanceOf(FormatException.class);
    }
}
