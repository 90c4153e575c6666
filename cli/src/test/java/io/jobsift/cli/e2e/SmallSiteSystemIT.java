package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.config.settings.Endpoints;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Report;
import io.jobsift.stack.embedded.ReservedPorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's small site: one Unix user runs {@code up} behind nginx, and a second comes to it. It needs root. */
final class SmallSiteSystemIT {
    @TempDir
    private static Path site;

    private static Stack stack;
    private static Running nginx;
    private static String url;

    @BeforeAll
    static void start() throws IOException {
        assertThat(System.getProperty("user.name")).as("who can be two users").isEqualTo("root");
        Files.createDirectories(site.resolve("second"));
        Files.writeString(Files.createDirectories(site.resolve("first")).resolve("jobsift.yaml"), "version: 1\n");
        stack = Stack.in(site.resolve("first"), "up");
        Samples.ship(stack.jobsift(), "private", "heap-abort", 134);
        Samples.verdict(stack.jobsift(), "private");
        Running.program("cp", "-r", Jobsift.ROOT.resolve("cli/target/release").toString(), site.toString())
                .expect(0);
        Files.setPosixFilePermissions(site, PosixFilePermissions.fromString("rwxr-xr-x"));
        startProxy();
    }

    @AfterAll
    static void stop() {
        stack.close();
        nginx.close();
    }

    @Test
    void theSecondUserGetsNothingByFilesOrPorts() {
        Endpoints endpoints = stack.endpoints();

        assertThat(second("cd ../first; find . -type f -readable -size +0 -print -o -writable -print 2>/dev/null")
                        .stdout())
                .isEqualTo("./jobsift.yaml\n");
        assertThat(second("jobsift jobs --home ../first").expect(2).stderr()).contains("permission denied");
        assertThat(second("curl -s -o /dev/null -w '%{http_code}' -X DELETE " + endpoints.opensearch()
                                + "/jobsift-jobs")
                        .stdout())
                .isEqualTo("401");
        assertThat(second("curl -s -o /dev/null -w '%{http_code}' " + endpoints.api() + "/api/v1/jobs")
                        .stdout())
                .isEqualTo("401");
        second("echo a | jobsift ship --home direct --once --job forged --timeout 3 --kafka " + endpoints.kafka()
                        + " -")
                .expect(2);
        assertThat(stack.run("verdict", "forged").expect(2).stderr()).contains("no job");
    }

    @Test
    void withATokenTheSecondUserShipsRunsAndSearchesAsThemselvesThroughTls() throws IOException {
        Files.writeString(
                site.resolve("second/token"),
                stack.run("token", "issue", "bo").expect(0).stdout());

        assertThat(second("jobsift login " + url + " <token").expect(0).stdout())
                .contains("the user bo");
        assertThat(Files.getPosixFilePermissions(site.resolve("second/home/login.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(second("jobsift doctor").expect(0).stdout())
                .containsPattern("OK +server")
                .doesNotContain("kafka");
        second(
                        "yes 'a size that takes several batches' | head -n 100000 | jobsift ship --once --job piped --exit-code 0 -")
                .expect(0);
        second("jobsift run --job ran -- echo corrupted size").expect(0);

        assertThat(second("jobsift verdict piped --wait 200 --json").json(Report.class))
                .extracting(Report::owner, Report::lines)
                .containsExactly("bo", 100_000L);
        assertThat(second("jobsift verdict ran --wait 200 --json")
                        .json(Report.class)
                        .owner())
                .isEqualTo("bo");
        assertThat(second("jobsift search corrupted --json").expect(0).jsonLines(Event.class))
                .extracting(Event::job)
                .containsExactly("ran");
        second("jobsift overrule private valid --reason mine").expect(2);
    }

    private static Outcome second(String script) {
        Path folder = site.resolve("second");
        ProcessBuilder builder =
                new ProcessBuilder(OrdinaryUser.command(folder, "bash", "-c", script)).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("JOBSIFT_"));
        builder.environment().put("PATH", site.resolve("release/bin") + ":" + System.getenv("PATH"));
        builder.environment().put("JOBSIFT_HOME", folder.resolve("home").toString());
        builder.environment()
                .put(
                        "JOBSIFT_JAVA_OPTS",
                        "-Djavax.net.ssl.trustStore=" + site.resolve("trust.p12")
                                + " -Djavax.net.ssl.trustStorePassword=" + Certificate.PASSWORD);
        return new Running(builder).finish();
    }

    private static void startProxy() throws IOException {
        Path store = Files.copy(Certificate.create().keyStore(), site.resolve("trust.p12"));
        String pem = site.resolve("proxy.pem").toString();
        Running.program(
                        "openssl",
                        "pkcs12",
                        "-in",
                        store.toString(),
                        "-passin",
                        "pass:" + Certificate.PASSWORD,
                        "-nodes",
                        "-out",
                        pem)
                .expect(0);
        int port = ReservedPorts.any();
        url = "https://127.0.0.1:" + port;
        String server = Files.readString(Jobsift.ROOT.resolve("deploy/nginx/jobsift.conf"))
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("http://127.0.0.1:8470", stack.endpoints().api())
                .replaceAll("/etc/ssl/[\\w/.]+", pem);
        Path settings = Files.writeString(
                site.resolve("nginx.conf"),
                "daemon off; pid %s/nginx.pid; events {} http { client_body_temp_path %1$s/bodies;%n%s}"
                        .formatted(site, server));
        nginx = new Running(new ProcessBuilder("/usr/sbin/nginx", "-e", "stderr", "-c", settings.toString()));
        nginx.awaitThat(
                () -> Sockets.listeningPorts(nginx.process().toHandle()).anyMatch(listening -> listening == port));
    }
}
