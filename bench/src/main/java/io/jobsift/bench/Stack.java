package io.jobsift.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.config.settings.Endpoints;
import io.jobsift.config.settings.Login;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Page;
import io.jobsift.server.access.TokenStore;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A fresh {@code jobsift up}: one JVM with the broker and every role, and OpenSearch's. */
final class Stack implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Of one core. An idle stack stays well below it. */
    private static final double CALM = 0.25;

    private final Lab lab;
    private final Path home;
    private final Daemon up;
    private final Endpoints endpoints;
    private int clusters;

    /** {@code settings} are jobsift's environment variables. */
    Stack(Lab lab, Map<String, String> settings) throws IOException, InterruptedException {
        this.lab = lab;
        home = lab.folder("home");
        ProcessBuilder command = jobsift("up", "--port", 0);
        command.environment().putAll(settings);
        up = lab.start(command);
        Lab.await("the stack", () -> up.handle().isAlive() && Endpoints.in(home).isPresent());
        endpoints = Endpoints.in(home).orElseThrow();
    }

    ProcessBuilder jobsift(Object... arguments) {
        ProcessBuilder command = lab.jobsift(arguments);
        command.environment().put("JOBSIFT_HOME", home.toString());
        return command;
    }

    Daemon process() {
        return up;
    }

    URI opensearch() {
        return URI.create(endpoints.opensearch());
    }

    Login opensearchLogin() {
        return endpoints.opensearchLogin().orElseThrow();
    }

    HttpRequest.Builder searchRequest(String path) {
        return HttpRequest.newBuilder(opensearch().resolve(path))
                .header("Authorization", opensearchLogin().basic());
    }

    double opensearchCpu() throws IOException {
        return up.handle().children().mapToDouble(Daemon::cpu).sum();
    }

    double cpu() throws IOException {
        return up.cpu() + opensearchCpu();
    }

    /** What the broker's segments take on disk. */
    long kafkaBytes() {
        return segmentBytes(home.toFile());
    }

    /** Files come and go meanwhile, which would end a {@code Files.walk}. */
    private static long segmentBytes(File file) {
        File[] entries = file.listFiles();
        if (entries != null) {
            return Stream.of(entries).mapToLong(Stack::segmentBytes).sum();
        }
        return file.getName().matches("\\d{20}\\.log") ? file.length() : 0;
    }

    /** Waits out merges and compilation, for up to ten seconds, so that they are charged to the work that caused them. */
    void settle() throws IOException, InterruptedException {
        long start = System.nanoTime();
        double before;
        do {
            before = cpu();
            Thread.sleep(500);
        } while (cpu() - before > CALM / 2 && Lab.secondsSince(start) < 10);
    }

    /** Ships whole jobs as a new cluster, and checks their reports and what searches find of them. */
    Cost deliver(Jobs jobs) throws IOException, InterruptedException {
        String cluster = "round" + ++clusters;
        settle();
        double roles = up.cpu();
        double opensearch = opensearchCpu();
        long start = System.nanoTime();
        Timed shipper = lab.time(jobsift("ship", "--once", "--exit-code", 0, "--cluster", cluster, jobs.folder()))
                .endedWith(0);
        awaitFinal(jobs, cluster);
        double wall = Lab.secondsSince(start);
        settle();
        Cost cost = new Cost(jobs.lines(), wall, shipper.cpu(), up.cpu() - roles, opensearchCpu() - opensearch);
        jobs.verify(reports(cluster));
        Lab.expect("the lines that a search finds", linesFound("cluster:" + cluster), jobs.lines());
        Lab.expect("the burst lines that a search finds", linesFound("NOMEM cluster:" + cluster), jobs.burstLines());
        return cost;
    }

    /** How a shipper reaches the pipeline. */
    record Route(List<String> options, Map<String, String> environment) {
        static final Route KAFKA = new Route(List.of(), Map.of());
    }

    Route throughServerAs(String user) {
        String token = new TokenStore(TokenStore.fileIn(home))
                .issue(user, TokenRole.USER, null)
                .secret();
        return new Route(List.of("--server", endpoints.api()), Map.of("JOBSIFT_TOKEN", token));
    }

    /** Ships whole jobs as a new cluster, checks their reports, and returns what the shipper alone took. */
    Timed ship(Jobs jobs, Route route) throws IOException, InterruptedException {
        String cluster = "round" + ++clusters;
        ProcessBuilder command = jobsift(Stream.concat(
                        Stream.of("ship", "--once", "--exit-code", 0, "--cluster", cluster, jobs.folder()),
                        route.options().stream())
                .toArray());
        command.environment().putAll(route.environment());
        settle();
        Timed shipper = lab.time(command).endedWith(0);
        awaitFinal(jobs, cluster);
        jobs.verify(reports(cluster));
        return shipper;
    }

    /** Returns when a search counts exactly these lines, which a following shipper is sending. */
    void awaitLines(Daemon shipper, String query, long lines) throws IOException, InterruptedException {
        Lab.await("lines to be found", () -> shipper.handle().isAlive() && linesFound(query) >= lines);
        Lab.expect("the lines that a search finds", linesFound(query), lines);
    }

    /** A final report also says that all of its job's lines can be searched. */
    private void awaitFinal(Jobs jobs, String cluster) throws IOException, InterruptedException {
        get("/jobs/" + jobs.byId().keySet().iterator().next() + "?wait=300&cluster=" + cluster);
        // Listing the reports again and again would cost as much as making them.
        String count = "/jobsift-jobs/_count?q=final:true+AND+cluster:" + cluster;
        Lab.await(
                "final reports",
                () -> send(searchRequest(count)).path("count").asInt()
                        == jobs.byId().size());
    }

    long linesInReports() throws IOException, InterruptedException {
        String sum = """
                {"size": 0, "aggs": {"lines": {"sum": {"field": "lines"}}}}
                """;
        return send(searchRequest("/jobsift-jobs/_search")
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(sum)))
                .at("/aggregations/lines/value")
                .asLong();
    }

    private List<Report> reports(String cluster) throws IOException, InterruptedException {
        List<Report> reports = new ArrayList<>();
        String after = "";
        while (true) {
            Page<Report> page = Json.mapper()
                    .convertValue(get("/jobs?limit=1000&cluster=" + cluster + after), new TypeReference<>() {});
            reports.addAll(page.items());
            if (page.next() == null) {
                return reports;
            }
            after = "&after=" + page.next();
        }
    }

    private long linesFound(String query) throws IOException, InterruptedException {
        return get("/search?limit=1&q=" + URLEncoder.encode(query, UTF_8))
                .path("lines")
                .asLong();
    }

    JsonNode get(String route) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(URI.create(endpoints.api() + "/api/v1" + route))
                .header("Authorization", "Bearer " + endpoints.token()));
    }

    static JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> answer = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new IOException(answer + ": " + answer.body());
        }
        return Json.mapper().readTree(answer.body());
    }

    @Override
    public void close() {
        up.close();
    }
}
