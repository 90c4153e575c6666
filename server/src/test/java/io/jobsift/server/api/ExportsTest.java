package io.jobsift.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Check;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class ExportsTest {
    private static Report report(String job, Verdict verdict, String summary, Check... checks) {
        return new Report(
                1,
                "k",
                "local",
                job,
                0,
                0,
                "ana",
                1,
                "r",
                verdict,
                JobState.ENDED,
                true,
                -1,
                null,
                null,
                3,
                summary,
                null,
                List.of(),
                List.of(checks),
                List.of(),
                List.of(),
                JobInfo.NONE,
                null,
                null,
                null,
                null);
    }

    private static CSVRecord csvRow(Report report) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Csv.JOBS.write(new Export<>(Stream.of(report), 1, 1), out);
        List<CSVRecord> rows = CSVParser.parse(
                        out.toString(UTF_8),
                        CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
        assertThat(rows).hasSize(1);
        return rows.get(0);
    }

    private static Element junit(Report... reports) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JunitXml.write(new Export<>(Stream.of(reports), reports.length, reports.length), out);
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(out.toByteArray()))
                .getDocumentElement();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=cmd|' /C calc'!A0", "+1", "-1", "@SUM(A1)", "  =1"})
    void aFormulaStaysTextInCsv(String text) throws IOException {
        CSVRecord row = csvRow(report(text, Verdict.VALID, "a;" + text));

        assertThat(row.get("job")).isEqualTo("'" + text);
        assertThat(row.get("summary")).isEqualTo("a;'" + text);
        assertThat(row.get("exit_code")).isEqualTo("-1");
    }

    @Test
    void logTextCannotAddARowOrDriveATerminal() throws IOException {
        assertThat(csvRow(report("7", Verdict.VALID, "a\",b\n\u001b[2J")).get("summary"))
                .isEqualTo("a\",b\ufffd\ufffd[2J");
    }

    @Test
    void onlyAValidJobPassesAndChecksAreCasesOfTheirOwn() throws Exception {
        Element suite = junit(
                report(
                        "1",
                        Verdict.VALID,
                        "",
                        new Check("even", Check.Status.FAIL, ""),
                        new Check("fast", Check.Status.UNKNOWN, "")),
                report("2", Verdict.SUSPECT, ""),
                report("3", Verdict.INVALID, ""),
                report("4", Verdict.UNKNOWN, ""));

        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::getAttribute))
                .containsExactly("6", "3", "1", "1");
        assertThat(Stream.of("testcase", "failure", "error", "skipped")
                        .map(tag -> suite.getElementsByTagName(tag).getLength()))
                .containsExactly(6, 3, 1, 1);
    }

    @Test
    void logTextStaysTextInXml() throws Exception {
        Element failure = (Element) junit(report("<7>", Verdict.INVALID, "]]></failure>&\"\0\ud800 🔥"))
                .getElementsByTagName("failure")
                .item(0);

        assertThat(failure.getTextContent())
                .isEqualTo(failure.getAttribute("message"))
                .isEqualTo("]]></failure>&\"\ufffd\ufffd 🔥");
    }

    @Test
    void aFileThatIsNotWholeSaysSo() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Csv.JOBS.write(new Export<>(Stream.of(report("7", Verdict.VALID, "")), 1, 3), out);
        JunitXml.write(new Export<>(Stream.of(report("7", Verdict.VALID, "")), 1, 3), out);

        assertThat(out.toString(UTF_8))
                .contains("# This export was cut: it holds the newest 1 of 3 items.", "<!-- This export was cut");
    }
}
