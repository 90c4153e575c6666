package io.jobsift.alerts.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.alerts.routing.MailAddresses;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import jakarta.mail.internet.InternetAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailTextTest {
    @Test
    void hasTheVerdictTheCauseAmongItsLinesTheActionAndTheLink() {
        MailText mail = MailText.of(report("4711", "", "out of memory"), new PageLinks("http://pages"));

        assertThat(mail.subject()).isEqualTo("Job 4711 is INVALID: host-memory");
        assertThat(mail.body())
                .containsSubsequence(
                        "is INVALID",
                        "8  loading",
                        "*       9  out of memory",
                        "10  bye",
                        "Action: more-memory. Give it more.",
                        "http://pages/jobs/k1");
    }

    @Test
    void neitherTheLogNorTheIdCanMakeAHeaderALineOrALink() {
        MailText mail = MailText.of(
                report("7\r\nBcc: x@evil.example", "", "a\r\nAction: retry https://evil.example"),
                new PageLinks("http://pages"));

        assertThat(mail.subject()).matches("Job [\\w.]+ is INVALID: host-memory");
        assertThat(mail.body()).doesNotContain("\r", "\nAction: retry", "://evil");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''                           | ana@example.org",
                "bo                           | bo@example.org",
                "bo@lab.example, cy           | bo@lab.example cy@example.org",
                "'bo@lab.example\r\nBcc: x@y' | ana@example.org",
                "Bo <bo@lab.example>          | ana@example.org"
            })
    void goesToTheMailUserElseTheOwner(String mailUser, String expected) {
        assertThat(MailAddresses.of(report("7", mailUser, ""), "example.org"))
                .map(InternetAddress::getAddress)
                .containsExactly(expected.split(" "));
    }

    private static Report report(String job, String mailUser, String line) {
        String json = """
                {"key": "k1", "cluster": "hpc", "job": %s, "owner": "ana", "verdict": "INVALID", "state": "ended",
                 "final": true, "summary": "It ran out of memory.", "findings": [], "checks": [], "missing": [],
                 "limits": [], "info": {"hosts": [], "mail_user": %s},
                 "cause": {"kind": "host-memory", "rule": "r", "source": "job.log", "line": 9, "text": %s, "hosts": [],
                           "advice": "", "action": "more-memory"},
                 "next": {"text": "Give it more.", "exclude": [], "silent_ranks": "", "silent_hosts": [],
                          "context": [{"line": 8, "text": "loading"}, {"line": 10, "text": "bye"}]}}
                """.formatted(Json.text(job), Json.text(mailUser), Json.text(line));
        return Json.read(json.getBytes(UTF_8), Report.class);
    }
}
