package io.jobsift.search.indexer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.schemas.Event;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.StoredBlock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");

    static String sample(String name) {
        try {
            return Files.readString(Path.of("src/test/resources/formats/v1", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Document event(String id) {
        return Document.of(
                Topic.EVENTS,
                sample("event-document.json").replace("\"e1\"", '"' + id + '"').getBytes(UTF_8),
                NOW);
    }

    private static <T> T open(String name, Class<T> type) {
        return Json.read(sample(name).getBytes(UTF_8), type);
    }

    @Test
    void opensTheDocumentsOfVersionOne() {
        assertThat(open("log-document.json", StoredBlock.class).bytes())
                .asString(UTF_8)
                .isEqualTo("one\ntwo\n");
        assertThat(open("event-document.json", Event.class).count()).isEqualTo(36);
        assertThat(open("job-document.json", Report.class).verdict()).isEqualTo(Verdict.INVALID);
        assertThat(open("incident-document.json", Incident.class).hosts()).containsExactly("n012");
    }

    @Test
    void anEventsIndexFollowsFromItsOwnTimeAndNotFromTheClock() {
        Document document =
                Document.of(Topic.EVENTS, sample("event-document.json").getBytes(UTF_8), NOW.plus(Duration.ofDays(9)));

        assertThat(document.index().nameAt(document.time())).isEqualTo("jobsift-events-2026.03.01");
    }

    @Test
    void aJobCostsItsHostsTimesItsHours() {
        Document document = Document.of(Topic.JOBS, sample("job-document.json").getBytes(UTF_8), NOW);

        assertThat(Json.mapper().valueToTree(document.body()).get("node_hours").asDouble())
                .isEqualTo(3.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 36 | "version": -1
            "schema": 1   | "schema": 2
            "e1"          | ""
            "source"      | "other"
            "time": "2026 | "time": "9999
            {             | [
            """)
    void refusesAnEventThatWouldSinkABulkRequestOrAReader(String good, String bad) {
        byte[] value = sample("event-document.json").replace(good, bad).getBytes(UTF_8);

        assertThatThrownBy(() -> Document.of(Topic.EVENTS, value, NOW)).isInstanceOf(FormatException.class);
    }
}
