package io.jobsift.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.net.Socket;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who may use whom. Maven sees only what a module declares, not what it reaches through another. */
final class ModulesTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.jobsift");
    private static final Map<String, List<String>> PARTS = Map.ofEntries(
            module("storage"),
            module("schemas"),
            module("protocol"),
            module("config"),
            module("analysis"),
            module("ingest"),
            module("processors"),
            module("worker"),
            module("search"),
            module("alerts"),
            module("server"),
            module("searchnode"),
            module("stack"),
            module("cli"),
            Map.entry("kafka-client", List.of("org.apache.kafka.clients..", "org.apache.kafka.common..")),
            Map.entry("kafka-streams", List.of("org.apache.kafka.streams..")),
            Map.entry("kafka-broker", List.of("kafka..", "org.apache.kafka.metadata..", "org.apache.kafka.server..")),
            Map.entry("opensearch", List.of("org.opensearch..")),
            Map.entry("picocli", List.of("picocli..")));

    @ParameterizedTest
    @CsvSource({
        "storage,    ''",
        "schemas,    ''",
        "protocol,   schemas",
        "config,     schemas",
        "analysis,   schemas config",
        "ingest,     schemas worker protocol storage kafka-client",
        "processors, schemas protocol analysis kafka-client kafka-streams",
        "worker,     ''",
        "search,     worker schemas protocol config analysis kafka-client opensearch",
        "alerts,     worker config schemas kafka-client",
        "server,     schemas alerts protocol storage search",
        "searchnode, opensearch",
        "stack,      worker config schemas protocol storage analysis ingest processors search alerts server kafka-client kafka-broker",
        "cli,        config stack schemas protocol storage analysis ingest processors search alerts server kafka-client picocli"
    })
    void aModuleUsesOnlyWhatItsRowAllows(String module, String allowed) {
        List<String> mayUse = List.of((module + " " + allowed).split(" "));
        String[] forbidden = PARTS.entrySet().stream()
                .filter(part -> !mayUse.contains(part.getKey()))
                .flatMap(part -> part.getValue().stream())
                .toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage("io.jobsift." + module + "..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(forbidden))
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("io.jobsift.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** Only the build runs {@code RuleArchive}'s main method, which reads the packs. */
    @Test
    void theAnalysisTouchesNoFileNetworkThreadOrClock() {
        noClasses()
                .that()
                .resideInAPackage("io.jobsift.analysis..")
                .and()
                .doNotHaveSimpleName("RuleArchive")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..", "io.jobsift.config.settings..", "java.nio.channels..", "java.net.http..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Thread.class,
                        Executors.class,
                        CompletableFuture.class,
                        Socket.class,
                        File.class,
                        FileInputStream.class,
                        FileOutputStream.class)
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    private static Map.Entry<String, List<String>> module(String name) {
        return Map.entry(name, List.of("io.jobsift." + name + ".."));
    }
}
