package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.config.settings.Endpoints;
import io.jobsift.config.settings.Login;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What {@code up} promises. It runs as {@code demo}, which is the same stack, and each test leaves it running. */
final class UpIT {
    private static final String JOB = "kept";
    private static Stack stack;
    private static Report report;

    @BeforeAll
    static void start() {
        stack = Stack.configured("", "demo");
        Samples.ship(stack.jobsift(), JOB, "pmix-burst", 0);
        report = Samples.verdict(stack.jobsift(), JOB);
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @Test
    void itSaysWhereItListensToItsOwnerAloneAndKeepsTheTerminalQuiet() throws IOException {
        Endpoints endpoints = stack.endpoints();

        assertThat(Files.getPosixFilePermissions(Endpoints.file(stack.home())))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(stack.process().stdout())
                .contains(endpoints.api(), "stack/operator-token")
                .doesNotContain(endpoints.token());
        assertThat(stack.process().stderr()).doesNotContain("WARN", "INFO", "Exception", "SLF4J");
    }

    @Test
    void everyPortIsOnLoopback() {
        List<String> addresses = Stream.concat(Stream.of(up()), up().descendants())
                .flatMap(Sockets::listeningAddresses)
                .toList();

        // The pages, the broker and its controller, and OpenSearch's two.
        assertThat(addresses).hasSize(5).containsOnly("127.0.0.1");
    }

    @Test
    void withoutTheLoginNoPortGivesOrTakesAnything() throws IOException {
        Endpoints endpoints = stack.endpoints();
        URI indices = URI.create(endpoints.opensearch() + "/jobsift-*");

        assertThat(Stack.send(HttpRequest.newBuilder(indices)).statusCode()).isEqualTo(401);
        assertThat(Stack.send(HttpRequest.newBuilder(indices)
                                .DELETE()
                                .header("Authorization", new Login("jobsift", "guess").basic()))
                        .statusCode())
                .isEqualTo(401);
        assertThat(Stack.send(stack.searchRequest("/jobsift-*")).statusCode()).isEqualTo(200);

        // The broker and its controller hang up on a request that comes before a login, and so does the node's
        // transport.
        List<Integer> others = Stream.concat(Stream.of(up()), up().descendants())
                .flatMap(Sockets::listeningPorts)
                .filter(port -> port != indices.getPort()
                        && port != URI.create(endpoints.api()).getPort())
                .toList();
        assertThat(others).hasSize(3);
        for (int port : others) {
            assertThat(Sockets.answersDescribeCluster(port))
                    .as("an answer on port %d", port)
                    .isFalse();
        }
    }

    @Test
    void noCommandLineHoldsASecret() {
        Endpoints endpoints = stack.endpoints();

        assertThat(Stream.concat(Stream.of(up()), up().descendants())
                        .map(process -> process.info().commandLine().orElseThrow()))
                .hasSize(2)
                .allSatisfy(line -> assertThat(line)
                        .doesNotContain(endpoints.token(), endpoints.kafkaPassword(), endpoints.opensearchPassword()));
    }

    @Test
    void aSecondStackInTheHomeIsRefusedAndDisturbsNothing() {
        Endpoints before = stack.endpoints();

        assertThat(stack.run("up", "--port", 0).expect(2).stderr()).contains("already running in " + stack.home());
        assertThat(stack.endpoints()).isEqualTo(before);
    }

    @Test
    void aPortInUseIsRefusedInOneSentence() {
        int taken = URI.create(stack.endpoints().api()).getPort();

        assertThat(Jobsift.alone().run("up", "--port", taken).expect(2).stderr())
                .hasLineCount(1)
                .contains("port " + taken);
    }

    @Test
    void theDemoShowsEveryVerdictAndABadHost() {
        await().atMost(Running.PATIENCE).untilAsserted(() -> {
            List<Report> jobs = stack.run("jobs", "--json").expect(0).jsonLines(Report.class);
            assertThat(jobs).extracting(Report::verdict).contains(Verdict.values());
            assertThat(jobs)
                    .filteredOn(job -> job.job().equals("4714"))
                    .extracting(Report::summary)
                    .anyMatch(summary -> summary.contains("n012"));
            assertThat(jobs).anyMatch(job -> job.comparison() != null);
            assertThat(jobs).anyMatch(job -> job.checks().size() == 3 && job.verdict() == Verdict.SUSPECT);
            assertThat(jobs)
                    .anyMatch(job -> job.tasks() != null
                            && job.tasks().rerun().text().equals("3-4,11")
                            && !job.tasks().outliers().isEmpty());
            assertThat(stack.run("incidents", "--json").expect(0).jsonLines(Incident.class))
                    .anyMatch(incident -> incident.scope() == Incident.Scope.FLEET)
                    .anyMatch(incident -> incident.scope() == Incident.Scope.HOST
                            && incident.hosts().contains("g007"));
        });
    }

    @Test
    void aStopLeavesNothingRunningAndARestoredBackupHasEverything() throws IOException {
        List<ProcessHandle> children = up().descendants().toList();
        Endpoints before = stack.endpoints();

        stack.stop().expect(0);

        assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertThat(Endpoints.file(stack.home())).doesNotExist();
        assertThat(stack.run("verdict", JOB).expect(2).stderr()).contains("jobsift up");

        Path aside = Scratch.folder("backup");
        String backup = aside.resolve("jobsift.tar.gz").toString();
        Running.program("tar", "-czSf", backup, "-C", stack.home().toString(), ".")
                .expect(0);
        Files.move(stack.home(), aside.resolve("lost"));
        Running.program(
                        "tar",
                        "-xzf",
                        backup,
                        "-C",
                        Files.createDirectory(stack.home()).toString())
                .expect(0);

        stack.start();
        assertThat(stack.endpoints()).isEqualTo(before);
        assertAllIsKept();
    }

    @Test
    void aKillLeavesNothingRunningAndLosesNothingThatWasShipped() {
        List<ProcessHandle> children = up().descendants().toList();
        Samples.ship(stack.jobsift(), "in-flight", "heap-abort", 134);

        stack.kill();

        assertThat(children).isNotEmpty();
        await().atMost(Running.PATIENCE).until(() -> children.stream().noneMatch(UpIT::runs));
        stack.start();
        assertAllIsKept();
        Samples.assertSameAnswer(Samples.verdict(stack.jobsift(), "in-flight"), Samples.checked("heap-abort", 134));
    }

    @Test
    void aSearchNodeThatDiesIsStartedAgain() {
        up().children().forEach(ProcessHandle::destroyForcibly);

        stack.process().awaitThat(() -> stack.process().stderr().contains("OpenSearch died"));
        await().atMost(Running.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> stack.get("/api/v1/jobs/" + JOB).statusCode() == 200);
        await().atMost(Running.PATIENCE).untilAsserted(UpIT::assertAllIsKept);
    }

    private static void assertAllIsKept() {
        Jobsift jobsift = stack.jobsift();
        Samples.assertSameAnswer(Samples.verdict(jobsift, JOB), report);
        assertThat(Samples.linesFound(jobsift, JOB, "NOMEM")).isEqualTo(36);
        assertThat(Samples.linesFound(jobsift, JOB, "gds_shmem")).isEqualTo(24);
        assertThat(Samples.log("pmix-burst"))
                .hasBinaryContent(jobsift.run("logs", JOB).expect(0).stdoutBytes());
    }

    private static ProcessHandle up() {
        return stack.process().process().toHandle();
    }

    /** An orphan stays a zombie, without a command, where the first process does not reap. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
