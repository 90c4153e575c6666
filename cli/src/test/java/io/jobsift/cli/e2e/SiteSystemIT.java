package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * A site as the manual sets it up: each role a process with its own login and only its own ACLs, a broker that demands
 * SCRAM over TLS, and OpenSearch 3 behind TLS and a login.
 */
final class SiteSystemIT {
    private static final String JOB = "site-1";
    private static final Deque<AutoCloseable> STARTED = new ArrayDeque<>();
    private static final Map<String, Running> ROLES = new LinkedHashMap<>();
    private static final List<String> DELIVERED = new CopyOnWriteArrayList<>();

    private static Path home;
    private static String opensearch;
    private static Outcome beforeInit;
    private static Jobsift reader;

    @BeforeAll
    static void install() throws Exception {
        OutsideSearch search = started(new OutsideSearch());
        Certificate certificate = Certificate.create();
        SecuredKafka kafka = started(new SecuredKafka(certificate));
        opensearch = search.awaitUrl();
        SecuredFront front = started(new SecuredFront(certificate, opensearch));
        home = Scratch.folder("site");
        Files.writeString(home.resolve("jobsift.yaml"), kafka.section() + front.section() + """
                topics: {partitions: 2}
                server: {port: 0}
                metrics: {port: 0}
                alerts: {webhooks: '%s'}
                """.formatted(webhook()));

        beforeInit = as("process").run("process");
        assertThat(as("admin").run("init").expect(0).stdout()).contains("Created");
        List.of("process", "index", "serve", "notify").forEach(role -> ROLES.put(role, started(as(role).start(role))));
        ROLES.keySet().forEach(SiteSystemIT::awaitReady);
        String token = as("admin")
                .run("token", "issue", "operator", "--operator")
                .expect(0)
                .stdout()
                .strip();
        reader = Jobsift.alone()
                .with("JOBSIFT_SERVER", printed("serve", "Serving at (\\S+)\n"))
                .with("JOBSIFT_TOKEN", token);
        Samples.ship(as("ship"), JOB, "heap-abort", 134);
    }

    @AfterAll
    static void stop() throws Exception {
        while (!STARTED.isEmpty()) {
            STARTED.pop().close();
        }
    }

    @Test
    void theServersLoginIsEnoughToShipAndToSilence() {
        Samples.ship(reader, "through-the-server", "pmix-burst", 0);

        Samples.assertSameAnswer(Samples.verdict(reader, "through-the-server"), Samples.checked("pmix-burst", 0));
        reader.run("silence", "add", "--host", "nowhere").expect(0);
    }

    @Test
    void aJobGetsItsVerdictAndItsIncidentIsDelivered() {
        assertTheJobIsWhole();
        await().atMost(Running.PATIENCE).until(() -> DELIVERED.stream().anyMatch(body -> body.contains(JOB)));
    }

    @Test
    void aRoleThatStartsBeforeInitSaysSo() {
        assertThat(beforeInit.expect(2).stderr()).contains("jobsift init");
    }

    @Test
    void initCanBeRepeatedButCannotChangeThePartitions() {
        assertThat(as("admin").run("init").expect(0).stdout()).contains("already");
        assertThat(as("admin")
                        .with("JOBSIFT_TOPICS_PARTITIONS", "5")
                        .run("init")
                        .expect(2)
                        .stderr())
                .contains("cannot change");
    }

    @Test
    void theDoctorPassesTheSiteAndNamesEachWrongLogin() {
        assertThat(as("admin").run("doctor").expect(0).stdout()).containsPattern("OK +notify");

        Outcome wrong = as("admin")
                .with("JOBSIFT_KAFKA_PASSWORD", "stale")
                .with("JOBSIFT_OPENSEARCH_PASSWORD", "stale")
                .run("doctor");

        assertThat(wrong.expect(2).stdout())
                .containsPattern("FAIL +kafka .*refused the login")
                .containsPattern("FAIL +opensearch .*password")
                .doesNotContain("stale");
    }

    @Test
    void theDoctorNamesACertificateThatIsNotTrusted() {
        String other = Certificate.create().pem().toString();

        Outcome outcome = as("admin")
                .with("JOBSIFT_KAFKA_CA_FILE", other)
                .with("JOBSIFT_OPENSEARCH_CA_FILE", other)
                .run("doctor");

        assertThat(outcome.expect(2).stdout())
                .containsPattern("FAIL +kafka .*kafka.ca_file")
                .containsPattern("FAIL +opensearch");
    }

    @Test
    void everyMetricThatTheAlertRulesUseIsServed() throws IOException {
        String served = ROLES.keySet().stream()
                .map(role -> monitor(role, "/metrics").body())
                .collect(Collectors.joining());
        Pattern names = Pattern.compile("\\bjobsift_[a-z_]+");
        List<String> used = names.matcher(Files.readString(Jobsift.ROOT.resolve("deploy/prometheus/rules.yaml")))
                .results()
                .map(name -> name.group())
                .toList();

        assertThat(names.matcher(served).results().map(name -> name.group())).containsAll(used);
        assertThat(used).isNotEmpty();
        assertThat(served).contains("outcome=\"malformed\"", "outcome=\"refused\"", "outcome=\"expired\"");
    }

    @Test
    void lostIndicesAreRebuiltFromKafkaWithoutADoubleCount() {
        assertTheJobIsWhole();
        assertThat(as("index").run("index", "--rebuild").expect(2).stderr()).contains("another indexer runs");
        ROLES.get("index").stop().expect(0);
        assertThat(Stack.send(HttpRequest.newBuilder(URI.create(opensearch + "/jobsift-jobs*,jobsift-logs*"))
                                .DELETE())
                        .statusCode())
                .isEqualTo(200);

        ROLES.put("index", started(as("index").start("index", "--rebuild")));

        awaitReady("index");
        assertTheJobIsWhole();
    }

    private static void assertTheJobIsWhole() {
        Samples.assertSameAnswer(Samples.verdict(reader, JOB), Samples.checked("heap-abort", 134));
        await().atMost(Running.PATIENCE).untilAsserted(() -> {
            assertThat(Samples.linesFound(reader, JOB, "prev_size")).isEqualTo(1);
            assertThat(Samples.log("heap-abort"))
                    .hasBinaryContent(reader.run("logs", JOB).stdoutBytes());
        });
    }

    private static Jobsift as(String role) {
        return Jobsift.at(home)
                .with("JOBSIFT_KAFKA_USER", SecuredKafka.user(role))
                .with("JOBSIFT_KAFKA_PASSWORD", SecuredKafka.password(role))
                .shortLived();
    }

    private static void awaitReady(String role) {
        ROLES.get(role).awaitThat(() -> monitor(role, "/readyz").statusCode() == 200);
        assertThat(monitor(role, "/healthz").statusCode()).isEqualTo(200);
    }

    private static HttpResponse<String> monitor(String role, String path) {
        return Stack.send(HttpRequest.newBuilder(URI.create(printed(role, "Metrics are at (\\S+)/metrics") + path)));
    }

    private static String printed(String role, String pattern) {
        Running process = ROLES.get(role);
        Matcher matcher = Pattern.compile(pattern).matcher("");
        process.awaitThat(() -> matcher.reset(process.stdout()).find());
        return matcher.group(1);
    }

    private static String webhook() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            DELIVERED.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        server.start();
        STARTED.push(() -> server.stop(0));
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private static <T extends AutoCloseable> T started(T part) {
        STARTED.push(part);
        return part;
    }
}
