package io.jobsift.cli.e2e;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a job's file to a webhook. Each test has a cluster of its own, so that no fleet incident joins two tests. */
class IncidentsIT {
    private static final String CRASH =
            "[n012:4410] *** Process received signal ***\n[n012:4410] Signal: Segmentation fault (11)\n";

    private static Webhook webhook;
    private static Running notify;

    private final Stack stack = Stack.shared();

    @TempDir
    Path folder;

    @BeforeAll
    static void startNotifier() throws IOException {
        webhook = new Webhook();
        notify = Notifiers.start(Notifiers.receiver("incidents-it", "webhook", webhook.url()));
    }

    @AfterAll
    static void stopNotifier() {
        notify.close();
        webhook.close();
    }

    @Test
    void aCrashAppendedToAFollowedFileReachesTheWebhookWithNoLaterLine() throws IOException {
        Path log = Files.writeString(folder.resolve("job.log"), "starting\n");
        try (Running ship = stack.jobsift().start("ship", log, "--cluster", "followed", "--job", "followed-crash")) {
            ship.awaitThat(() -> stack.get("/api/v1/jobs/followed-crash").statusCode() == 200);
            assertThat(webhook.from("followed")).isEmpty();

            Files.writeString(log, "corrupted size vs. prev_size\n", APPEND);

            Incident incident = first("followed", ship);
            assertThat(incident.status()).isEqualTo(Incident.Status.FIRING);
            assertThat(incident.kind()).isEqualTo(CauseKind.CRASH);
            assertThat(incident.jobs()).containsExactly("followed-crash");
            assertThat(incident.text()).contains("corrupted size vs. prev_size");
            assertThat(incident.url()).endsWith("/jobs/" + incident.keys().get(0));
        }
    }

    @Test
    void aBurstFromThousandsOfProcessesIsOneMessageAndAnOldLogIsNone() throws IOException {
        Path old = Files.writeString(folder.resolve("old.log"), CRASH);
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minusSeconds(3600)));
        Path burst = Files.write(
                folder.resolve("burst.log"),
                IntStream.range(0, 100_000)
                        .map(line -> line % 4096)
                        .mapToObj(process -> "[n%d:%d] PMIX ERROR: PMIX_ERR_NOMEM in file gds_shmem.c at line 1958"
                                .formatted(process / 64, 7000 + process))
                        .toList());

        assertThat(shipToTheEnd(old, "burst-old").verdict()).isEqualTo(Verdict.INVALID);
        assertThat(shipToTheEnd(burst, "burst").cause().count()).isEqualTo(100_000);

        // A cluster's incidents are decided in order, so this one comes after all that the others cause.
        shipToTheEnd(Files.writeString(folder.resolve("last.log"), CRASH), "burst-last");
        notify.awaitThat(() -> jobsHeardOf("burst").containsAll(List.of("burst", "burst-last")));
        assertThat(jobsHeardOf("burst")).containsOnlyOnce("burst").doesNotContain("burst-old");
    }

    @Test
    void theSlowdownWarningFiresWhileTheJobRuns() throws IOException {
        Path baseline = Files.writeString(folder.resolve("baseline.log"), training(2000));
        Path log = Files.writeString(folder.resolve("job.log"), training(2));
        try (Running ship =
                stack.jobsift().start("ship", log, "--cluster", "slow", "--job", "slow-run", "--baseline", baseline)) {
            assertThat(first("slow", ship).kind()).isEqualTo(CauseKind.SLOWDOWN);

            ship.awaitThat(() -> stack.get("/api/v1/jobs/slow-run").body().contains("SUSPECT"));
            Report report =
                    stack.run("verdict", "slow-run", "--json").expect(10).json(Report.class);
            assertThat(report.state()).isEqualTo(JobState.RUNNING);
            assertThat(report.comparison().slowdown()).isBetween(900.0, 1100.0);
        }
    }

    @Test
    void threeOwnersRevealABadHostAndAnOutageThatStandsInForItsJobs() throws IOException {
        for (String owner : List.of("ana", "bo", "cy")) {
            Path own = Files.createDirectory(folder.resolve(owner));
            Files.writeString(
                    own.resolve(owner + "-gpu.log"), "[n7:99] CUDA error: uncorrectable ECC error encountered\n");
            for (int job = 0; job < 5; job++) {
                Files.writeString(
                        own.resolve(owner + "-io" + job + ".log"),
                        "OSError: [Errno 116] Stale file handle: '/scratch/out'\n");
            }
            stack.run("ship", own, "--once", "--cluster", "site", "--owner", owner, "--exit-code", 1)
                    .expect(0);
        }

        notify.awaitThat(() -> !heard(Incident.Scope.HOST).isEmpty()
                && !heard(Incident.Scope.FLEET).isEmpty());
        assertThat(heard(Incident.Scope.HOST).get(0).suggestion())
                .startsWith("scontrol update NodeName=n7 State=DRAIN");
        assertThat(heard(Incident.Scope.FLEET).get(0).kind()).isEqualTo(CauseKind.STORAGE);
        assertThat(heard(Incident.Scope.JOB)).extracting(Incident::coveredBy).containsOnlyNulls();
    }

    private Report shipToTheEnd(Path log, String job) {
        stack.run("ship", log, "--once", "--cluster", "burst", "--job", job, "--exit-code", 0)
                .expect(0);
        return stack.run("verdict", job, "--wait", Running.PATIENCE.toSeconds() / 2, "--json")
                .json(Report.class);
    }

    private static Incident first(String cluster, Running ship) {
        ship.awaitThat(() -> !webhook.from(cluster).isEmpty());
        return webhook.from(cluster).get(0);
    }

    /** Delivery is at least once, so a repeat of one revision does not count. */
    private static List<String> jobsHeardOf(String cluster) {
        return webhook.from(cluster).stream()
                .distinct()
                .flatMap(incident -> incident.jobs().stream())
                .toList();
    }

    private static List<Incident> heard(Incident.Scope scope) {
        return webhook.from("site").stream()
                .filter(incident -> incident.scope() == scope)
                .toList();
    }

    private static String training(int stepsPerHour) {
        return IntStream.rangeClosed(1, 20)
                .mapToObj(hour -> "2026-03-02 %02d:00:00 step %d/40000 loss 0.5\n".formatted(hour, hour * stepsPerHour))
                .collect(Collectors.joining());
    }
}
