package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Report;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a job prints or is called stays text. */
class HostileTextIT {
    private static final String FORMULA = "=cmd|' /C calc'!A0";

    private static Visitor mallory;
    private static Report report;

    @BeforeAll
    static void ship() throws IOException {
        mallory = Visitor.of(Stack.shared(), script("owner"));
        report = mallory.ship(
                script("job"),
                "\"><script>file.log",
                FORMULA + "\n" + script("line") + "\nRuntimeError: " + script("cause") + "\n",
                "--name",
                "=name" + script("name"),
                "--host",
                script("host"),
                "--cluster",
                script("cluster"));
        mallory.awaitIncidents(report);
    }

    @Test
    void aScriptInALineAJobsNameOrAHostIsShownAsText() {
        assertShownAsText("/", "job", "name", "owner");
        assertShownAsText("/jobs/" + report.key(), "job", "name", "owner", "cluster", "host", "line", "cause");
        assertShownAsText("/jobs/" + report.key() + "/log?line=2", "job", "line", "cause");
        assertShownAsText("/search", "job", "host", "line", "cause");
        assertShownAsText("/fleet", "job", "host");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/?job=",
                "/?rule=",
                "/?verdict=",
                "/?since=",
                "/?after=",
                "/search?q=",
                "/search?q=(",
                "/search?filter=",
                "/search?live=",
                "/search?until="
            })
    void aScriptInAnAddressIsShownAsText(String address) {
        assertThat(mallory.get(address + Visitor.encode(script("address"))).body())
                .contains("<html")
                .doesNotContain("<script>", "\"><script");
    }

    @Test
    void aRawLogIsNeverTakenForAPage() {
        HttpResponse<String> download = mallory.get("/api/v1/jobs/" + report.key() + "/log");

        assertThat(download.body()).contains(script("line"));
        assertThat(download.headers().firstValue("Content-Type")).contains("application/octet-stream");
        assertThat(download.headers().firstValue("X-Content-Type-Options")).contains("nosniff");
    }

    @Test
    void aFormulaStaysTextInCsv() {
        assertThat(mallory.get("/api/v1/exports/search.csv").body())
                .contains("'" + FORMULA)
                .doesNotContainPattern("(?m)(^|,)\"?=");
        assertThat(mallory.get("/api/v1/exports/jobs.csv").body())
                .contains("'=name")
                .doesNotContainPattern("(?m)(^|,)\"?=");
    }

    private static void assertShownAsText(String page, String... places) {
        assertThat(mallory.get(page).body())
                .as(page)
                .doesNotContain("<script>", "\"><script")
                .contains(Stream.of(places)
                        .map(place -> "&lt;script&gt;alert(" + place + ")&lt;/script&gt;")
                        .toList());
    }

    /** It would also break out of an attribute. */
    private static String script(String place) {
        return "\"><script>alert(" + place + ")</script>";
    }
}
