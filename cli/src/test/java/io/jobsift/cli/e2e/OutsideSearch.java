package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.stack.embedded.ReservedPorts;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** An installed OpenSearch, with data of its own: the program that {@code OPENSEARCH_BIN} names, else the PATH's. */
final class OutsideSearch implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("jobsift-opensearch");
    private final int port = ReservedPorts.any();
    private final Running process;

    /** Returns at once; {@link #awaitUrl} waits. */
    OutsideSearch() throws IOException {
        Path program = program();
        // OpenSearch writes into its installation, so it gets a copy.
        Running.program("cp", "-rL", program.toRealPath().getParent().getParent() + "/.", folder.toString())
                .expect(0);
        Files.writeString(folder.resolve("config/opensearch.yml"), """
                discovery.type: single-node
                network.host: 127.0.0.1
                http.port: %d
                transport.port: 0
                cluster.default_number_of_replicas: 0
                cluster.routing.allocation.disk.threshold_enabled: false
                """.formatted(port));
        ProcessBuilder builder = new ProcessBuilder(
                OrdinaryUser.command(folder, folder.resolve("bin/opensearch").toString()));
        builder.environment()
                .keySet()
                .removeIf(name -> name.equals("OPENSEARCH_HOME") || name.equals("OPENSEARCH_PATH_CONF"));
        builder.environment().put("OPENSEARCH_JAVA_OPTS", "-Xms512m -Xmx512m -XX:TieredStopAtLevel=1");
        builder.environment().put("OPENSEARCH_TMPDIR", folder.toString());
        Path ownJava = program.resolveSibling("java");
        if (Files.exists(ownJava)) {
            builder.environment()
                    .put(
                            "OPENSEARCH_JAVA_HOME",
                            ownJava.toRealPath().getParent().getParent().toString());
        }
        process = new Running(builder.directory(folder.toFile()));
    }

    String awaitUrl() {
        String url = "http://127.0.0.1:" + port;
        process.awaitThat(() -> process.stdout().contains("indices into cluster_state"));
        assertThat(Stack.send(HttpRequest.newBuilder(URI.create(url))).body()).containsPattern("\"number\" : \"3\\.");
        return url;
    }

    @Override
    public void close() {
        process.stop();
        Running.program("rm", "-rf", folder.toString()).expect(0);
    }

    private static Path program() {
        return Stream.concat(
                        Stream.ofNullable(System.getenv("OPENSEARCH_BIN")).map(Path::of),
                        Stream.of(System.getenv("PATH").split(":")).map(folder -> Path.of(folder, "opensearch")))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("OpenSearch 3 is missing. Put it on the PATH or in OPENSEARCH_BIN."));
    }
}
