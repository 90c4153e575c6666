package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LauncherIT {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"check", "fold"})
    void readingAFileLoadsNoKafkaOrOpenSearchClass(String command) throws IOException {
        Path loaded = folder.resolve("classes");

        Outcome outcome = Jobsift.alone()
                .with("JOBSIFT_JAVA_OPTS", "-Xlog:class+load:file=" + loaded)
                .run(command, Samples.log("heap-abort"));

        assertThat(outcome.stdout()).contains("corrupted size");
        assertThat(Files.readString(loaded))
                .contains("io.jobsift.analysis.Engine")
                .doesNotContain("org.apache.kafka", " kafka.", "org.opensearch");
    }

    @Test
    void checkTakesItsReaderFromTheClassArchive() {
        Path loaded = folder.resolve("classes");
        Jobsift logging = Jobsift.alone().with("JOBSIFT_JAVA_OPTS", "-Xlog:class+load:file=" + loaded);

        // Another test's command may be making the archive just now.
        await().atMost(Running.PATIENCE).untilAsserted(() -> {
            logging.run("check", Samples.log("heap-abort"));
            assertThat(Files.readAllLines(loaded))
                    .filteredOn(line ->
                            line.contains(" io.jobsift.analysis.template.Masker ") || line.contains(".re2j.RE2 "))
                    .hasSize(2)
                    .allMatch(line -> line.contains("shared objects file"));
        });
    }

    @Test
    void itWorksThroughALinkFromAnotherFolderWithoutALocale() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("js"), Jobsift.LAUNCHER);
        // The shell names the file, since this JVM may have no locale either.
        String script =
                "name=$(printf 'l\\303\\244uf 1.log'); cp \"$1\" \"$name\" && exec \"$0\" check \"$name\" --json";
        ProcessBuilder builder = Jobsift.alone()
                .builder()
                .command(
                        "sh",
                        "-c",
                        script,
                        link.toString(),
                        Samples.log("heap-abort").toString());
        builder.directory(Scratch.folder("elsewhere").toFile()).environment().put("LC_ALL", "C");

        Report report = new Running(builder).finish().expect(20).json(Report.class);

        assertThat(report.cause().source()).isEqualTo("läuf 1.log");
    }

    @Test
    void stdinReachesTheCommand() {
        ProcessBuilder builder = Jobsift.alone()
                .builder("check", "-", "--json")
                .redirectInput(Samples.log("psm2-open").toFile());

        assertThat(new Running(builder).finish().json(Report.class).lines()).isEqualTo(8);
    }

    @Test
    void anotherCollectorCanBeChosenAndTheVersionIsKnown() {
        Outcome outcome =
                Jobsift.alone().with("JOBSIFT_JAVA_OPTS", "-XX:+UseG1GC").run("--version");

        assertThat(outcome.expect(0).stdout()).matches("jobsift \\d+\\.\\d+\\.\\d+\\S*\n");
    }

    @Test
    void theDoctorNamesAMisspeltKeyAndAStackThatIsNotRunning() throws IOException {
        Path file = Files.writeString(folder.resolve("site.yaml"), "kafka:\n  bootstap: k1:9092\n");

        assertThat(Jobsift.alone().run("doctor", "--config", file).expect(2).stdout())
                .contains("site.yaml:2", "Did you mean kafka.bootstrap?");
        assertThat(Jobsift.alone().run("doctor", "--json").expect(2).jsonLines(JsonNode.class))
                .filteredOn(check -> check.path("status").asText().equals("fail"))
                .anyMatch(check -> check.path("detail").asText().contains("jobsift up"));
    }
}
