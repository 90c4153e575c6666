package io.jobsift.cli.stack;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.rules.RuleFileException;
import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.UserError;
import io.jobsift.cli.config.AlertSettings;
import io.jobsift.cli.config.Configuration;
import io.jobsift.cli.config.Keys;
import io.jobsift.cli.config.ProcessSettings;
import io.jobsift.cli.config.WebSettings;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.TokenFileException;
import io.jobsift.server.access.TokenStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Looks at each part of a set-up in turn. A part that fails hides only what depends on it. */
final class Doctor {
    private static final long LITTLE_SPACE = 1L << 30;

    private final Consumer<Diagnosis> findings;

    Doctor(Consumer<Diagnosis> findings) {
        this.findings = findings;
    }

    void examine(KafkaOption kafka, RoleOptions.OpenSearch opensearch) throws InterruptedException {
        Configuration.misspeltVariables(System.getenv())
                .forEach(hint -> findings.accept(Diagnosis.warn("environment", hint)));
        check("home", () -> findings.accept(home(kafka.home())));
        check("configuration", () -> {
            Configuration configuration = opensearch.over(kafka.configuration());
            boolean hasReceivers = !AlertSettings.of(configuration).receivers().isEmpty();
            Path tokens = WebSettings.of(configuration, kafka.home()).tokenFile();
            findings.accept(secrecy(configuration));
            check(
                    "rules",
                    () -> findings.accept(Diagnosis.ok(
                            "rules",
                            "They load (version "
                                    + ProcessSettings.engine(configuration).rulesVersion() + ").")));
            check(
                    "tokens",
                    () -> findings.accept(
                            Diagnosis.ok("tokens", new TokenStore(tokens).list().size() + " in " + tokens + ".")));
            check("kafka", () -> kafka(kafka.access(), hasReceivers));
            check("opensearch", () -> findings.accept(opensearch(Site.search(configuration, kafka.home()))));
        });
    }

    private void kafka(KafkaAccess access, boolean hasReceivers) throws InterruptedException {
        try (KafkaCluster cluster = new KafkaCluster(access, Site.PATIENCE)) {
            findings.accept(Diagnosis.ok("kafka", access + " answers (brokers: " + cluster.brokers() + ")."));
            KafkaExamination examination = new KafkaExamination(cluster);
            check("topics", () -> {
                Diagnosis topics = examination.topics();
                findings.accept(topics);
                if (topics.status() != Diagnosis.Status.FAIL) {
                    findings.accept(examination.deadLetters());
                }
            });
            check("roles", () -> examination.roles(hasReceivers).forEach(findings));
        }
    }

    private static Diagnosis opensearch(SearchAccess access) {
        try (Search search = Search.open(access)) {
            return search.trouble()
                    .map(trouble -> Diagnosis.fail("opensearch", trouble))
                    .orElseGet(() -> Diagnosis.ok("opensearch", access + " answers and has the templates."));
        }
    }

    private static Diagnosis home(Path home) throws IOException {
        Path existing = home;
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            return Diagnosis.fail(
                    "home", existing + " is not a folder that this user can write. Choose another with --home.");
        }
        long free = Files.getFileStore(existing).getUsableSpace();
        return free < LITTLE_SPACE
                ? Diagnosis.warn("home", home + " has only " + (free >> 20) + " MiB free.")
                : Diagnosis.ok("home", home + " has " + (free >> 30) + " GiB free.");
    }

    private static Diagnosis secrecy(Configuration configuration) throws IOException {
        List<Path> secret = new ArrayList<>();
        Stream.of(Keys.KAFKA_PASSWORD_FILE, Keys.KAFKA_KEY_FILE, Keys.OPENSEARCH_PASSWORD_FILE)
                .forEach(key -> configuration.readableFile(key).ifPresent(secret::add));
        if (configuration.isInFile(Keys.KAFKA_PASSWORD) || configuration.isInFile(Keys.OPENSEARCH_PASSWORD)) {
            configuration.file().ifPresent(secret::add);
        }
        for (Path file : secret) {
            if (Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ)) {
                return Diagnosis.warn(
                        "configuration",
                        file + " holds a secret, and every user can read it. Run \"chmod o-r\" on it.");
            }
        }
        return Diagnosis.ok(
                "configuration",
                configuration.file().map(file -> file + " is valid.").orElse("There is no file; the defaults apply."));
    }

    private void check(String name, Step step) throws InterruptedException {
        try {
            step.run();
        } catch (UserError | RuleFileException | TokenFileException | SearchUnavailableException | IOException e) {
            findings.accept(Diagnosis.fail(name, String.valueOf(e.getMessage())));
        }
    }

    private interface Step {
        void run() throws IOException, InterruptedException;
    }
}
