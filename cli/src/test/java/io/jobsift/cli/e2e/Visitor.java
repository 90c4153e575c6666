package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Somebody with a token of their own on a stack. */
record Visitor(Stack stack, String name, String token) {
    static Visitor of(Stack stack, String name) {
        return new Visitor(
                stack,
                name,
                stack.run("token", "issue", name).expect(0).stdout().strip());
    }

    /** Their commands, in a home that knows nothing but the server and the token. */
    Jobsift jobsift() {
        return Jobsift.alone().with("JOBSIFT_SERVER", stack.endpoints().api()).with("JOBSIFT_TOKEN", token);
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    HttpResponse<String> get(String path) {
        return send("GET", path, "");
    }

    HttpResponse<String> send(String method, String path, String json) {
        return Stack.send(HttpRequest.newBuilder(URI.create(stack.endpoints().api() + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(json)));
    }

    /** Ships a failed job of this visitor's, and returns its report once all of it can be searched. */
    Report ship(String job, String fileName, String log, Object... options) throws IOException {
        Path file = Files.writeString(Scratch.folder("log").resolve(fileName), log);
        Stream<Object> command = Stream.of("ship", file, "--once", "--exit-code", 1, "--job", job, "--owner", name);
        stack.run(Stream.concat(command, Stream.of(options)).toArray()).expect(0);
        Report report = Json.read(
                get("/api/v1/verdict?wait=200&job=" + encode(job)).body().getBytes(UTF_8), Report.class);
        assertThat(report.isFinal()).isTrue();
        return report;
    }

    /** The ids of the incidents of a job, once it has any. */
    List<String> awaitIncidents(Report report) {
        return await().atMost(Running.PATIENCE)
                .until(
                        () -> Json.mapper()
                                .readTree(get("/api/v1/incidents?key=" + report.key())
                                        .body())
                                .findValuesAsText("id"),
                        ids -> !ids.isEmpty());
    }
}
