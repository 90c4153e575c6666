package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.KafkaSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, the Debian package and {@code deploy}, checked by the tools that will read them. */
final class ReleaseSystemIT {
    private static final Path TARGET = Jobsift.ROOT.resolve("cli/target");
    private static final Path DEPLOY = Jobsift.ROOT.resolve("deploy");
    private static final String VERSION =
            Jobsift.alone().run("--version").stdout().strip().split(" ")[1];

    @TempDir
    private Path folder;

    @Test
    void theArchiveRunsCheckAndDemoThroughALinkForAnOrdinaryUser() throws IOException {
        Path unpacked = Files.createDirectory(folder.resolve("with a space"));
        Running.program(
                        "tar",
                        "-xzf",
                        TARGET.resolve("jobsift-" + VERSION + ".tar.gz").toString(),
                        "-C",
                        unpacked.toString())
                .expect(0);
        Path link = Files.createSymbolicLink(
                folder.resolve("jobsift"), unpacked.resolve("jobsift-" + VERSION + "/bin/jobsift"));
        Path log = Files.copy(Samples.log("heap-abort"), folder.resolve("job.log"));

        assertThat(asUser(link, "check", log.toString()).finish().expect(20).stdout())
                .startsWith("INVALID");
        try (Running demo = asUser(link, "demo", "--port", "0")) {
            demo.awaitThat(() -> demo.stdout().contains("jobsift is ready"));
            assertThat(asUser(link, "verdict", "4714", "--wait", "120")
                            .finish()
                            .expect(20)
                            .stdout())
                    .contains("corrupted size");
            demo.stop().expect(0);
        }
    }

    @Test
    void theDebianPackageHoldsAWorkingCommandItsManualAndAValidUnit() throws IOException {
        Running.program(
                        "dpkg-deb",
                        "--extract",
                        TARGET.resolve("jobsift_" + VERSION + "_all.deb").toString(),
                        folder.toString())
                .expect(0);
        Path command = folder.resolve("usr/bin/jobsift");
        Path unit = folder.resolve("jobsift@process.service");
        Files.writeString(
                unit,
                Files.readString(folder.resolve("lib/systemd/system/jobsift@.service"))
                        .replace("/usr/bin/jobsift", command.toString()));
        String complete =
                "source \"$0\"; COMP_WORDS=(jobsift up --web); COMP_CWORD=2; COMP_LINE='jobsift up --web'; _complete_jobsift; echo \"${COMPREPLY[@]}\"";

        assertThat(Running.program(command.toString(), "--version").expect(0).stdout())
                .contains(VERSION);
        assertThat(Running.program("systemd-analyze", "verify", "--man=no", unit.toString())
                        .expect(0)
                        .stderr())
                .doesNotContain("jobsift");
        assertThat(Running.program(
                                "bash",
                                "-c",
                                complete,
                                folder.resolve("usr/share/bash-completion/completions/jobsift")
                                        .toString())
                        .stdout())
                .contains("--webhook");
        Outcome page = Running.program(
                "man",
                "--warnings",
                "-l",
                folder.resolve("usr/share/man/man1/jobsift-up.1.gz").toString());
        assertThat(page.expect(0).stdout()).contains("--webhook URL");
        assertThat(page.stderr()).doesNotContain("warning");
    }

    @Test
    void theAlertRulesPassTheirTests() {
        assertThat(Running.program(
                                "promtool",
                                "test",
                                "rules",
                                DEPLOY.resolve("prometheus/rules-test.yaml").toString())
                        .expect(0)
                        .stdout())
                .contains("SUCCESS");
    }

    @Test
    void theExampleConfigurationsAreValid() throws IOException {
        String uncommented = Files.readString(DEPLOY.resolve("jobsift.yaml")).replaceAll("(?m)^#(?=[a-z]|  )", "");
        for (Path file : List.of(
                Files.writeString(folder.resolve("site.yaml"), uncommented),
                DEPLOY.resolve("kubernetes/jobsift.yaml"))) {
            assertThat(KafkaSettings.of(Configuration.read(file, Map.of()))).isPresent();
        }
    }

    private Running asUser(Path link, String... arguments) {
        String[] command =
                Stream.concat(Stream.of(link.toString()), Stream.of(arguments)).toArray(String[]::new);
        ProcessBuilder builder = Jobsift.at(folder.resolve("home")).shortLived().builder();
        return new Running(
                builder.command(OrdinaryUser.command(folder, command)).directory(folder.toFile()));
    }
}
