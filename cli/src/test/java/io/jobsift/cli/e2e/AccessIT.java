package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One user cannot see or count another's lines. The API's routes come from its own description, so none is left out. */
class AccessIT {
    private static final String SECRET = "zanzibar";
    /** Their own, so that no failure of another test joins these two in an incident. */
    private static final String CLUSTER = "access";

    private static final List<String> PAGES = List.of("/", "/jobs/{job}", "/jobs/{job}/log", "/search", "/fleet");
    /** What a page would be asked with to get at the other user's job. */
    private static final String PAGE_QUERY =
            "?job={job}&owner=access-ana&q=job:access-* or 4242&source=private.log&line=2&incident={id}";

    private static Stack stack;
    private static Visitor ana;
    private static Visitor bo;
    private static Report secret;
    private static String incident;
    private static String source;
    private static Map<String, String> seenByBoBefore;

    @BeforeAll
    static void shipAnasJob() throws IOException {
        stack = Stack.shared();
        ana = Visitor.of(stack, "access-ana");
        bo = Visitor.of(stack, "access-bo");
        bo.awaitIncidents(bo.ship(
                "access-own", "own.log", "step 4242 began\nSegmentation fault (core dumped)\n", "--cluster", CLUSTER));
        seenByBoBefore = counts(bo);

        secret = ana.ship(
                "access-" + SECRET,
                "private.log",
                (SECRET + " 4242 began\n").repeat(7) + "Segmentation fault (core dumped)\n",
                "--cluster",
                CLUSTER,
                "--name",
                SECRET + "-name",
                "--host",
                SECRET + "-host");
        incident = ana.awaitIncidents(secret).get(0);
        source = json(ana.get("/api/v1/jobs/" + secret.key() + "/sources"))
                .at("/items/0/id")
                .asText();
    }

    @Test
    void noRouteShowsAnotherUsersJob() throws IOException {
        for (String path : everyRead()) {
            assertThat(ana.get(path).statusCode()).as("the owner's " + path).isEqualTo(200);
            HttpResponse<String> answer = bo.get(path);

            assertThat(answer.statusCode()).as(path).isIn(200, 404);
            assertThat(answer.body()).as(path).doesNotContain(SECRET);
            if (!path.contains(secret.key())) {
                assertThat(answer.body()).as(path).doesNotContain(secret.key());
            }
        }
    }

    @Test
    void theOwnerAndTheOperatorSeeItByTheSameRoutes() {
        for (String path : List.of(
                "/?job=access-*",
                "/jobs/" + secret.key() + "/log",
                "/search?q=4242",
                "/api/v1/exports/search.csv?q=4242",
                "/api/v1/search/completions?q=job:access-",
                "/api/v1/incidents/" + incident)) {
            assertThat(ana.get(path).body()).as(path).contains(SECRET);
            assertThat(stack.get(path).body()).as(path).contains(SECRET);
        }
    }

    @Test
    void anotherUsersJobChangesNoCount() throws IOException {
        assertThat(counts(bo)).isEqualTo(seenByBoBefore);
        assertThat(counts(ana)).isNotEqualTo(seenByBoBefore);
        assertThat(seenByBoBefore).containsEntry("/api/v1/search?q=4242", "{lines=[1], total=[1], jobs=[]}");
    }

    @Test
    void anotherUsersJobLooksLikeNoJobAtAll() {
        for (String route : List.of("/jobs/", "/api/v1/jobs/")) {
            HttpResponse<String> theirs = bo.get(route + secret.job());

            assertThat(theirs.statusCode()).isEqualTo(404);
            assertThat(theirs.body().replace(secret.job(), "none"))
                    .isEqualTo(bo.get(route + "none").body());
        }
    }

    @Test
    void nobodyOverrulesAnotherUsersJob() {
        String path = "/api/v1/jobs/" + secret.key() + "/overrule";

        assertThat(bo.send("PUT", path, "{\"verdict\": \"VALID\", \"reason\": \"Mine.\"}")
                        .statusCode())
                .isEqualTo(404);
        assertThat(bo.send("DELETE", path, "").statusCode()).isEqualTo(404);
    }

    @Test
    void noRouteAnswersWithoutAToken() throws IOException {
        Visitor stranger = new Visitor(stack, "nobody", "jst_made-up");

        assertThat(everyRead())
                .allSatisfy(path -> assertThat(stranger.get(path).statusCode()).isEqualTo(401));
    }

    @Test
    void theRunningServerNoticesATokenComingAndGoing() {
        JsonNode issued = stack.run("token", "issue", "access-olga", "--operator", "--json")
                .expect(0)
                .json(JsonNode.class);
        Visitor olga = new Visitor(stack, "access-olga", issued.get("token").asText());
        assertThat(issued.get("link").asText()).isEqualTo(stack.endpoints().api() + "/?token=" + olga.token());
        assertThat(olga.get("/jobs/" + secret.key()).statusCode()).isEqualTo(200);
        assertThat(stack.run("token", "list").expect(0).stdout())
                .contains("all jobs  access-olga")
                .doesNotContain(olga.token());

        stack.run("token", "revoke", issued.get("id").asText()).expect(0);

        assertThat(olga.get("/jobs/" + secret.key()).statusCode()).isEqualTo(401);
        assertThat(stack.run("token", "revoke", "--user", "access-olga")
                        .expect(2)
                        .stderr())
                .contains("No token in");
    }

    /** Each route bare, where it allows that, and aimed at the secret job by every parameter that can name it. */
    private static List<String> everyRead() throws IOException {
        Map<String, String> aims = Map.of(
                "job",
                secret.key(),
                "key",
                secret.key(),
                "owner",
                "access-ana",
                "q",
                "4242 or not owner:access-bo",
                "label",
                "private.log",
                "source",
                source,
                "to",
                "100");
        List<String> paths = new ArrayList<>();
        PAGES.forEach(page -> paths.addAll(List.of(page, page + PAGE_QUERY.replace(" ", "%20"))));
        paths.addAll(List.of("/api/v1/search/completions?q=job:", "/api/v1/search/completions?q=host:"));
        JsonNode description = json(stack.get("/api/v1/openapi.json"));
        for (Map.Entry<String, JsonNode> route : description.get("paths").properties()) {
            if (route.getValue().has("get")) {
                String path = "/api/v1" + route.getKey().replace("/api/v1", "");
                StringJoiner query = new StringJoiner("&", "?", "");
                for (JsonNode listed : route.getValue().get("get").path("parameters")) {
                    JsonNode parameter = listed.has("$ref")
                            ? description.at(listed.get("$ref").asText().substring(1))
                            : listed;
                    String name = parameter.get("name").asText();
                    if (parameter.get("in").asText().equals("query") && aims.containsKey(name)) {
                        query.add(name + "=" + Visitor.encode(aims.get(name)));
                    }
                }
                paths.add(path + query);
                if (ana.get(aimed(path)).statusCode() != 400) {
                    paths.add(path);
                }
            }
        }
        assertThat(paths).hasSizeGreaterThan(30);
        return paths.stream().map(AccessIT::aimed).toList();
    }

    private static String aimed(String path) {
        return path.replace("{job}", secret.key()).replace("{id}", incident);
    }

    /** The figures in every answer that counts, without the empty bars that the passing of time adds. */
    private static Map<String, String> counts(Visitor visitor) throws IOException {
        Map<String, String> counts = new TreeMap<>();
        for (String route : List.of(
                "jobs",
                "incidents",
                "search",
                "search?q=4242",
                "search?q=not%20owner:access-bo",
                "search/overview",
                "fleet/hosts",
                "fleet/causes")) {
            JsonNode answer = json(visitor.get("/api/v1/" + route));
            Map<String, List<Long>> figures = new LinkedHashMap<>();
            for (String name : List.of("lines", "total", "jobs")) {
                figures.put(
                        name,
                        answer.findValues(name).stream()
                                .map(JsonNode::asLong)
                                .filter(figure -> figure > 0)
                                .toList());
            }
            counts.put("/api/v1/" + route, figures.toString());
        }
        for (String export : List.of("/api/v1/exports/jobs.csv", "/api/v1/exports/search.csv")) {
            counts.put(
                    export,
                    visitor.get(export).headers().firstValue("Jobsift-Total").orElseThrow());
        }
        for (String page : List.of("/", "/search?q=4242", "/fleet")) {
            // What is left of a page without its markup and its times is its words and figures.
            counts.put(
                    page,
                    visitor.get(page)
                            .body()
                            .replaceAll(
                                    "(?s)<time.*?</time>|<table class=\"heat\".*?</table>|Lines per [^.]*|<[^>]*>|\\s+",
                                    ""));
        }
        return counts;
    }

    private static JsonNode json(HttpResponse<String> answer) throws IOException {
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return Json.mapper().readTree(answer.body());
    }
}
