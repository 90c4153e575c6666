package io.jobsift.cli.e2e;

import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Endpoints;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.stack.settings.Backends;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;

/**
 * A real {@code jobsift up} on free ports.
 *
 * <p>Tests share {@link #shared} and keep apart by their job names. With {@code -Djobsift.test.outside=true} the shared
 * stack uses a broker that demands SCRAM over TLS and an installed OpenSearch 3; {@code -Djobsift.test.config=FILE} gives
 * it any other configuration.
 */
final class Stack implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static Stack shared;

    private final Path home;
    private final List<Object> command;
    private Running process;

    private Stack(Path home, List<Object> command) {
        this.home = home;
        this.command = command;
    }

    /** Started on first use and stopped when the JVM exits. Never stop it. */
    static synchronized Stack shared() {
        if (shared == null) {
            Deque<Runnable> stops = new ConcurrentLinkedDeque<>();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stops.forEach(Runnable::run)));
            shared = configured(sharedConfiguration(stops), "up");
            stops.push(shared::close);
        }
        return shared;
    }

    /** A stack of the test's own, with further options of {@code up}. Ports stay the same over a restart. */
    static Stack own(Object... options) {
        return configured("", "up", options);
    }

    /** The same with a configuration file's text, and {@code up} or {@code demo}. */
    static Stack configured(String yaml, String command, Object... options) {
        Path home = Scratch.folder("stack");
        try {
            Files.writeString(home.resolve("jobsift.yaml"), yaml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return in(home, command, options);
    }

    /** In a home that has been prepared. */
    static Stack in(Path home, String command, Object... options) {
        Stack stack = new Stack(
                home,
                Stream.concat(Stream.of(command, "--port", 0), Stream.of(options))
                        .toList());
        stack.start();
        return stack;
    }

    /** Starts it again after {@link #stop} or {@link #kill}, and returns when it is ready. */
    void start() {
        process = jobsift().shortLived().start(command.toArray());
        try {
            process.awaitThat(() -> process.stdout().contains("jobsift is ready"));
        } catch (RuntimeException e) {
            process.kill();
            throw e;
        }
    }

    Outcome stop() {
        return process.stop();
    }

    void kill() {
        process.kill();
    }

    Running process() {
        return process;
    }

    Path home() {
        return home;
    }

    Path configuration() {
        return home.resolve("jobsift.yaml");
    }

    /** Commands that find this stack through their home. */
    Jobsift jobsift() {
        return Jobsift.at(home);
    }

    Outcome run(Object... arguments) {
        return jobsift().run(arguments);
    }

    Endpoints endpoints() {
        return Endpoints.in(home).orElseThrow();
    }

    /** For a test's own Kafka clients. */
    KafkaAccess kafka() {
        return backends().kafka();
    }

    SearchAccess search() {
        return backends().search();
    }

    /** A request straight to OpenSearch, for a path such as {@code /_cat/indices}. */
    HttpRequest.Builder searchRequest(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(endpoints().opensearch() + path));
        endpoints().opensearchLogin().ifPresent(login -> request.header("Authorization", login.basic()));
        return request;
    }

    /** Gives commands of another home the address and login of this stack's Kafka. */
    Jobsift admit(Jobsift other) {
        Endpoints endpoints = endpoints();
        return endpoints.kafkaUser() == null
                ? other.with("JOBSIFT_CONFIG", configuration().toString())
                : other.with("JOBSIFT_KAFKA_BOOTSTRAP", endpoints.kafka())
                        .with("JOBSIFT_KAFKA_TLS", "false")
                        .with("JOBSIFT_KAFKA_SASL", "PLAIN")
                        .with("JOBSIFT_KAFKA_USER", endpoints.kafkaUser())
                        .with("JOBSIFT_KAFKA_PASSWORD", endpoints.kafkaPassword());
    }

    private Backends backends() {
        return new Backends(Configuration.read(configuration(), Map.of()), home);
    }

    /** A GET of a path such as {@code /api/v1/jobs}, with the operator's token. */
    HttpResponse<String> get(String path) {
        Endpoints endpoints = endpoints();
        return send(HttpRequest.newBuilder(URI.create(endpoints.api() + path))
                .header("Authorization", "Bearer " + endpoints.token()));
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return HTTP.send(request.timeout(Running.PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }

    @Override
    public void close() {
        stop();
    }

    private static String sharedConfiguration(Deque<Runnable> stops) {
        try {
            if (Boolean.getBoolean("jobsift.test.outside")) {
                OutsideSearch search = new OutsideSearch();
                stops.push(search::close);
                SecuredKafka kafka = new SecuredKafka(Certificate.create());
                stops.push(kafka::close);
                return kafka.section()
                        + "  user: %s\n  password: %s\nopensearch:\n  url: %s\n"
                                .formatted(
                                        SecuredKafka.user(SecuredKafka.STACK),
                                        SecuredKafka.password(SecuredKafka.STACK),
                                        search.awaitUrl());
            }
            String file = System.getProperty("jobsift.test.config");
            return file == null ? "" : Files.readString(Path.of(file));
        } catch (IOException | InterruptedException | ExecutionException e) {
            throw new AssertionError("The outside services did not start", e);
        }
    }
}
