package io.jobsift.bench.drill;

import static java.util.Objects.requireNonNull;

import io.jobsift.protocol.http.TokenRole;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.ServerAccess;
import io.jobsift.server.access.TokenStore;
import io.jobsift.stack.embedded.ReservedPorts;
import io.jobsift.stack.embedded.StoredLogin;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A small site on loopback, each role in a process of its own. */
final class Cluster {
    private static final String SERVER = "server";

    private final Launcher launcher;
    private final Brokers brokers;
    private final int searchPort = ReservedPorts.any();
    private final int serverPort = ReservedPorts.any();
    private final SearchProxy proxy;
    private final Webhook webhook = new Webhook();
    private final Map<Kind, List<Part>> parts = new TreeMap<>();
    private final List<Node> nodes = new ArrayList<>();
    private final Api api;

    enum Kind {
        BROKER,
        OPENSEARCH,
        PROCESSOR,
        INDEXER,
        NOTIFIER,
        SERVER,
        SHIPPER
    }

    Cluster(Launcher launcher) throws IOException {
        this.launcher = launcher;
        proxy = new SearchProxy(
                Loopback.url(searchPort),
                StoredLogin.in(launcher.home("opensearch").resolve("password")));
        brokers = new Brokers(launcher);
        TokenStore tokens = new TokenStore(TokenStore.fileIn(Files.createDirectories(launcher.home(SERVER))));
        nodes.add(new Node(launcher, "shipper-1", Optional.empty()));
        for (TokenRole role : List.of(TokenRole.USER, TokenRole.SHIPPER)) {
            ServerAccess server = new ServerAccess(
                    Loopback.url(serverPort),
                    tokens.issue(System.getProperty("user.name"), role, null).secret());
            nodes.add(new Node(launcher, "shipper-" + (nodes.size() + 1), Optional.of(server)));
        }
        parts.put(Kind.BROKER, brokers.parts());
        parts.put(Kind.OPENSEARCH, List.of(searchNode()));
        parts.put(Kind.PROCESSOR, List.of(role("processor-1", "process"), role("processor-2", "process")));
        parts.put(Kind.INDEXER, List.of(role("indexer-1", "index"), role("indexer-2", "index")));
        parts.put(Kind.NOTIFIER, List.of(role("notifier", "notify")));
        parts.put(Kind.SERVER, List.of(role(SERVER, "serve")));
        parts.put(Kind.SHIPPER, nodes.stream().map(Node::shipper).toList());

        api = new Api(
                Loopback.url(serverPort),
                tokens.issue("drill", TokenRole.OPERATOR, null).secret());
        Files.writeString(launcher.configuration(), """
                version: 1
                kafka:
                  bootstrap: [%s]
                topics: {partitions: 2}
                opensearch: {url: "%s"}
                server: {port: %d}
                alerts: {webhooks: "%s"}
                """.formatted(
                        kafka().bootstrap().replaceAll("[^,]+", "\"$0\""), proxy.url(), serverPort, webhook.url()));
    }

    void start() throws IOException, InterruptedException {
        start(List.of(Kind.BROKER, Kind.OPENSEARCH));
        launcher.run("init", launcher.jobsift("init", "init"));
        start(List.of(Kind.PROCESSOR, Kind.INDEXER, Kind.NOTIFIER, Kind.SERVER, Kind.SHIPPER));
    }

    void awaitReady() throws IOException, InterruptedException {
        for (Part part : parts(List.of(Kind.values()))) {
            part.awaitReady();
        }
    }

    List<Part> parts(Kind kind) {
        return requireNonNull(parts.get(kind));
    }

    List<Node> nodes() {
        return nodes;
    }

    Launcher launcher() {
        return launcher;
    }

    KafkaAccess kafka() {
        return brokers.access();
    }

    SearchProxy proxy() {
        return proxy;
    }

    Webhook webhook() {
        return webhook;
    }

    Api api() {
        return api;
    }

    /** Sets one of OpenSearch's {@code index.blocks} on all of jobsift's indices, or lifts it. */
    void block(String block, boolean on) throws IOException, InterruptedException {
        String setting = "{\"index.blocks.%s\": %s}".formatted(block, on ? "true" : "null");
        Loopback.body(proxy.direct("/jobsift-*/_settings")
                .header("Content-Type", "application/json")
                .PUT(HttpRequest.BodyPublishers.ofString(setting)));
    }

    private List<Part> parts(List<Kind> kinds) {
        return kinds.stream().flatMap(kind -> parts(kind).stream()).toList();
    }

    private void start(List<Kind> kinds) throws IOException, InterruptedException {
        for (Part part : parts(kinds)) {
            part.start();
        }
        for (Part part : parts(kinds)) {
            part.awaitReady();
        }
    }

    private Part searchNode() throws IOException {
        Path folder = Files.createDirectories(launcher.home("opensearch"));
        String health = "/_cluster/health?wait_for_status=yellow&timeout=1s";
        return launcher.part(
                "opensearch",
                launcher.java(launcher.searchClassPath(), "io.jobsift.searchnode.SearchNode", folder, searchPort),
                () -> Loopback.answers(proxy.direct(health)));
    }

    private Part role(String name, String command) {
        int port = ReservedPorts.any();
        return launcher.part(
                name,
                launcher.jobsift(name, command, "--metrics-port", port),
                () -> Loopback.answers(Loopback.request(Loopback.url(port) + "/readyz")));
    }
}
