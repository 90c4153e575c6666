package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Verdict;
import io.jobsift.server.access.TokenStore;
import io.jobsift.server.api.Api;
import io.jobsift.server.api.Overruling;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The JSON routes as two users see them. */
class ApiIT {
    private static final JobId MINE = IndexedRecords.newJob("mine");
    private static final JobId THEIRS = IndexedRecords.newJob("zsecret");

    private static String incident;
    private static String token;

    @BeforeAll
    static void indexAJobOfEach() {
        try (IndexedRecords records = new IndexedRecords(Stack.shared())) {
            Instant now = Instant.now();
            for (JobId job : List.of(MINE, THEIRS)) {
                records.event(job, now, 1, "=cmd both " + job.job(), job == MINE ? 2 : 77_777_777, false);
                records.block(job, now, 0, 1, job.job() + "\n");
                records.flushed().end(job, now, job.job());
            }
            incident = records.fleetIncident(now.minus(Duration.ofDays(3)), "It began in zsecret.", THEIRS, MINE);
        }
        token = silencingTheirJob(MINE);
        silencingTheirJob(THEIRS);
    }

    /** The token of a job's owner, who has silenced that job. */
    private static String silencingTheirJob(JobId job) {
        String secret = new TokenStore(TokenStore.fileIn(Stack.shared().home()))
                .issue(job.owner(), TokenRole.USER, null)
                .secret();
        HttpResponse<String> answer = Stack.send(request("/silences")
                .setHeader("Authorization", "Bearer " + secret)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{\"conditions\": {\"job\": \"" + job.job() + "\"}}")));
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(201);
        return secret;
    }

    private static HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(Stack.shared().endpoints().api() + Api.PREFIX + path))
                .header("Authorization", "Bearer " + token);
    }

    private static HttpResponse<String> get(String path) {
        return Stack.send(request(path));
    }

    /** From the description, so that a route that is added later is tried too. */
    static Stream<String> paths() {
        return Json.read(get("/openapi.json").body().getBytes(UTF_8), JsonNode.class)
                .get("paths")
                .propertyStream()
                .filter(path -> path.getValue().has("get") && !path.getKey().equals("/openapi.json"))
                .map(Map.Entry::getKey);
    }

    private static String about(String path, JobId job) {
        String query = switch (path) {
            case "/verdict" -> "?job=" + job.key();
            case "/jobs/{job}/lines" -> "?label=job.log";
            case "/jobs/{job}/log" -> "?source=s1&to=99";
            case "/search/completions" -> "?q=job:" + job.job().charAt(0);
            case "/search", "/search/overview", "/exports/search.csv" -> "?q=both%20or%20key:" + job.key();
            case "/jobs", "/exports/jobs.csv", "/exports/jobs.xml" -> "?job=" + job.key();
            case "/incidents" -> "?key=" + job.key();
            default -> "";
        };
        return path.replace("{job}", job.key()).replace("{id}", incident) + query;
    }

    @ParameterizedTest
    @MethodSource("paths")
    void noRouteShowsOrCountsAnotherUsersJob(String path) {
        HttpResponse<String> own = get(about(path, MINE));
        HttpResponse<String> other = get(about(path, THEIRS));

        assertThat(own.statusCode()).as(own.body()).isEqualTo(200);
        assertThat(own.body()).contains(path.endsWith("/sources") ? "job.log" : "mine");
        assertThat(own.body() + other.body()).doesNotContain("zsecret", "7777777");
        if (path.contains("{job}")) {
            assertThat(other.statusCode()).isEqualTo(404);
        }
    }

    @Test
    void anOperatorSeesTheWholeIncidentAndAUserOnlyTheirPart() {
        assertThat(Stack.shared().get(Api.PREFIX + "/incidents/" + incident).body())
                .contains("It began in zsecret.");
        assertThat(Json.read(get("/incidents/" + incident).body().getBytes(UTF_8), Incident.class))
                .extracting(Incident::keys, Incident::jobCount)
                .containsExactly(List.of(MINE.key()), 1);
        assertThat(get("/incidents?key=" + THEIRS.key()).body()).doesNotContain(incident);
    }

    @Test
    void aUserCannotOverruleAnothersJob() {
        HttpRequest.BodyPublisher body =
                HttpRequest.BodyPublishers.ofString(Json.text(new Overruling(Verdict.VALID, "why not")));

        assertThat(Stack.send(request("/jobs/" + THEIRS.key() + "/overrule")
                                .header("Content-Type", "application/json")
                                .PUT(body))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aFormulaInALogStaysTextInAnExport() {
        assertThat(get("/exports/search.csv?q=both").body()).contains(",'=cmd both mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /jobs?verdicts=valid      | no parameter
            /jobs?verdict=good        | valid, suspect, invalid, unknown
            /jobs?limit=0             | from 1 to 1000
            /jobs?after=x             | not a cursor
            /jobs?since=soon          | not a time
            /search?q=a%20(b          | "position":2
            /exports/search.csv?q=%22 | never closed
            /jobs/mine?wait=-1        | from 0 to 300
            /jobs/mine/log?from=3     | source
            """)
    void aBadQuestionGetsASentence(String path, String words) {
        HttpResponse<String> answer = get(path);

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(answer.body()).contains(words);
    }
}
