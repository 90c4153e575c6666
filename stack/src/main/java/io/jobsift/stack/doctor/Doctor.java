package io.jobsift.stack.doctor;

import static java.util.Objects.requireNonNull;

import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import io.jobsift.config.settings.SavedLogin;
import io.jobsift.config.settings.ServerChoice;
import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.ServerClient;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.ServerAccess;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.TokenFileException;
import io.jobsift.server.access.TokenStore;
import io.jobsift.stack.admin.KafkaCluster;
import io.jobsift.stack.settings.AlertSettings;
import io.jobsift.stack.settings.Backends;
import io.jobsift.stack.settings.ProcessSettings;
import io.jobsift.stack.settings.SearchSettings;
import io.jobsift.stack.settings.WebSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Looks at each part of a set-up in turn. A part that fails hides only what depends on it. */
public final class Doctor {
    private static final Duration SOON = Duration.ofDays(7);
    private static final long LITTLE_SPACE = 1L << 30;

    private final Consumer<CheckResult> findings;

    public Doctor(Consumer<CheckResult> findings) {
        this.findings = findings;
    }

    /** The configuration is read here, since a mistake in it is one of the findings. */
    public void examine(Path home, ServerChoice servers, Supplier<Configuration> reader) throws InterruptedException {
        Configuration.misspeltVariables(System.getenv())
                .forEach(hint -> findings.accept(CheckResult.warn("environment", hint)));
        check("home", () -> findings.accept(home(home)));
        check("configuration", () -> {
            Configuration configuration = reader.get();
            Backends backends = new Backends(configuration, home);
            boolean hasReceivers = !AlertSettings.of(configuration).receivers().isEmpty();
            Path tokens = WebSettings.of(configuration, home).tokenFile();
            findings.accept(secrecy(configuration, home));
            check(
                    "rules",
                    () -> findings.accept(CheckResult.ok(
                            "rules",
                            "They load (version "
                                    + ProcessSettings.engine(configuration).rulesVersion() + ").")));
            Optional<String> door = servers.insteadOfKafka(configuration);
            Optional<String> server = door.or(servers::named);
            if (server.isPresent()) {
                check("server", () -> findings.accept(server(servers.access(server.get()))));
            }
            if (door.isPresent()) {
                // Whoever ships through a server has no way to what lies behind it.
                return;
            }
            check(
                    "tokens",
                    () -> findings.accept(CheckResult.ok(
                            "tokens", new TokenStore(tokens).list().size() + " in " + tokens + ".")));
            check("kafka", () -> kafka(backends.kafka(), hasReceivers));
            check("opensearch", () -> {
                CheckResult answer = opensearch(backends.search());
                findings.accept(answer);
                if (answer.status() != CheckResult.Status.FAIL) {
                    check(
                            "retention",
                            () -> findings.accept(RetentionCheck.of(
                                    backends.search(),
                                    SearchSettings.retention(configuration).logs())));
                }
            });
        });
    }

    private void kafka(KafkaAccess access, boolean hasReceivers) throws InterruptedException {
        try (KafkaCluster cluster = new KafkaCluster(access)) {
            findings.accept(CheckResult.ok("kafka", access + " answers (brokers: " + cluster.brokers() + ")."));
            KafkaChecks checks = new KafkaChecks(cluster);
            check("topics", () -> {
                CheckResult topics = checks.topics();
                findings.accept(topics);
                if (topics.status() != CheckResult.Status.FAIL) {
                    findings.accept(checks.deadLetters());
                }
            });
            check("roles", () -> checks.roles(hasReceivers).forEach(findings));
        }
    }

    private static CheckResult server(ServerAccess server) throws IOException {
        Identity identity = new ServerClient(server).identity();
        String detail = server + " takes the token of " + identity.describe() + ".";
        if (server.url().startsWith("http:")
                && !server.url().matches("http://(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?")) {
            return CheckResult.warn("server", detail + " The token and the logs cross the network without TLS.");
        }
        boolean endsSoon = identity.expires() != null
                && identity.expires().isBefore(Instant.now().plus(SOON));
        return endsSoon ? CheckResult.warn("server", detail + " Ask for a new one.") : CheckResult.ok("server", detail);
    }

    private static CheckResult opensearch(SearchAccess access) {
        try (Search search = Search.open(access)) {
            return search.trouble()
                    .map(trouble -> CheckResult.fail("opensearch", trouble))
                    .orElseGet(() -> CheckResult.ok("opensearch", access + " answers and has the templates."));
        }
    }

    private static CheckResult home(Path home) throws IOException {
        Path existing = home;
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            return CheckResult.fail(
                    "home", existing + " is not a folder that this user can write. Choose another with --home.");
        }
        long free = Files.getFileStore(existing).getUsableSpace();
        return free < LITTLE_SPACE
                ? CheckResult.warn("home", home + " has only " + (free >> 20) + " MiB free.")
                : CheckResult.ok("home", home + " has " + (free >> 30) + " GiB free.");
    }

    private static CheckResult secrecy(Configuration configuration, Path home) throws IOException {
        List<Path> secret = new ArrayList<>();
        Stream.of(SavedLogin.file(home)).filter(Files::exists).forEach(secret::add);
        Stream.of(Keys.KAFKA_PASSWORD_FILE, Keys.KAFKA_KEY_FILE, Keys.OPENSEARCH_PASSWORD_FILE)
                .forEach(key -> configuration.readableFile(key).ifPresent(secret::add));
        if (configuration.isInFile(Keys.KAFKA_PASSWORD) || configuration.isInFile(Keys.OPENSEARCH_PASSWORD)) {
            configuration.file().ifPresent(secret::add);
        }
        for (Path file : secret) {
            if (Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ)) {
                return CheckResult.warn(
                        "configuration",
                        file + " holds a secret, and every user can read it. Run \"chmod o-r\" on it.");
            }
        }
        return CheckResult.ok(
                "configuration",
                configuration.file().map(file -> file + " is valid.").orElse("There is no file; the defaults apply."));
    }

    private void check(String name, Step step) throws InterruptedException {
        try {
            step.run();
        } catch (UserError | TokenFileException | SearchUnavailableException | IOException e) {
            findings.accept(CheckResult.fail(name, String.valueOf(e.getMessage())));
        }
    }

    private interface Step {
        void run() throws IOException, InterruptedException;
    }
}
