package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import io.jobsift.stack.embedded.ReservedPorts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ShipIT {
    private static final String CRASH = "corrupted size vs. prev_size\n";

    private final Stack stack = Stack.shared();
    private final String job = Shipped.newId("ship");

    @TempDir
    Path folder;

    @Test
    void resumesAFileAndMasksASecretThatSpansTwoCalls() throws IOException {
        Path log = Files.writeString(folder.resolve("job.log"), "step 1\nHF_TOKEN=abcdef");
        stack.run("ship", "--once", "--no-end", "--job", job, log).expect(0);
        Shipped.append(log, "ghijkl\nmax_tokens=512");
        stack.run("ship", "--once", "--exit-code", 0, "--job", job, log).expect(0);

        Report report = Shipped.finalReport(stack, job);
        assertThat(report.verdict()).isEqualTo(Verdict.VALID);
        assertThat(report.lines()).isEqualTo(3);
        await().atMost(Running.PATIENCE)
                .untilAsserted(() -> assertThat(stack.run("logs", job).stdout())
                        .isEqualTo("step 1\nHF_TOKEN=************\nmax_tokens=512"));
    }

    @Test
    void takesNewContentUnderAnEndedJobForItsNextAttempt() throws IOException {
        Path log = Files.writeString(folder.resolve("job.log"), "step 1 of the run went very well\n");
        stack.run("ship", "--once", "--exit-code", 0, "--job", job, log).expect(0);
        assertThat(Shipped.finalReport(stack, job).verdict()).isEqualTo(Verdict.VALID);

        Files.writeString(log, CRASH);
        assertThat(stack.run("ship", "--once", "--job", job, log).expect(0).stderr())
                .contains("attempt 1");

        Report second = Shipped.report(stack, job, report -> report.attempt() == 1 && report.isFinal());
        assertThat(second.verdict()).isEqualTo(Verdict.INVALID);
        assertThat(second.lines()).isEqualTo(1);
    }

    @Test
    void unpacksAFoldersFilesAndSortsThemIntoJobsByName() throws IOException {
        String number = String.valueOf(System.currentTimeMillis());
        Files.writeString(folder.resolve("solver.o" + number), "step 1\n");
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(folder.resolve("solver.e" + number + ".gz")))) {
            out.write(CRASH.getBytes(UTF_8));
        }
        stack.run("ship", "--once", folder).expect(0);

        Report report = Shipped.finalReport(stack, number);
        assertThat(report.lines()).isEqualTo(2);
        assertThat(report.cause().source()).isEqualTo("solver.e" + number + ".gz");
    }

    @Test
    void followsAFileThatAppearsLaterAndStopsCleanly() throws IOException {
        try (Running shipper = stack.jobsift().start("ship", "--job", job, folder.resolve("*.log"))) {
            Shipped.append(folder.resolve("late.log"), "step 1\n");
            Shipped.report(stack, job, report -> report.verdict() == Verdict.UNKNOWN);
            Shipped.append(folder.resolve("late.log"), CRASH);

            assertThat(Shipped.report(stack, job, report -> report.verdict() == Verdict.INVALID)
                            .cause()
                            .line())
                    .isEqualTo(2);
            shipper.stop().expect(0);
        }
    }

    @Test
    void letsTheOomKillersLineExplainARankThatOnlySaysKilled() throws IOException {
        String host = Shipped.newId("node");
        Path log = folder.resolve("job.log");
        Shipped.append(log, "step 1\n");
        stack.run("ship", "--once", "--no-end", "--host", host, "--job", job, log)
                .expect(0);
        Path kernel = Files.writeString(
                folder.resolve("kern.log"),
                Instant.now() + " " + host + " kernel: [812.331000] Out of memory: Killed process 4410 (solver)"
                        + " total-vm:9911052kB, anon-rss:7802112kB, file-rss:0kB, shmem-rss:0kB, UID:1000\n");
        Shipped.append(log, "job.sh: line 9:  4410 Killed                  ./solver\n");
        stack.run("ship", "--once", "--exit-code", 137, "--host", host, "--job", job, log)
                .expect(0);
        stack.run("kernel", "--once", kernel).expect(0);

        Report report = Shipped.report(
                stack, job, seen -> seen.cause() != null && seen.cause().text().contains("Out of memory"));
        assertThat(report.cause().kind()).isEqualTo(CauseKind.HOST_MEMORY);
    }

    @Test
    void masksABaselineAndReadsAPatternFileWithAByteOrderMark() throws IOException {
        Path old = Files.writeString(folder.resolve("old.log"), "using HF_TOKEN=abcdefghijkl\nfor patient Rumpel\n");
        Path patterns = Files.writeString(folder.resolve("redact.txt"), "\ufeffpatient (\\w+)\r\n");
        Path home = Scratch.folder("baseline");

        Jobsift.at(home)
                .run(
                        "ship",
                        "--once",
                        "--kafka",
                        "127.0.0.1:" + ReservedPorts.any(),
                        "--timeout",
                        1,
                        "--baseline",
                        old,
                        "--redact-file",
                        patterns,
                        old)
                .expect(2);

        try (Stream<Path> files = Files.walk(home.resolve("spool"))) {
            Path segment = files.filter(file -> file.toString().endsWith(".segment"))
                    .findFirst()
                    .orElseThrow();
            assertThat(Files.readString(segment, ISO_8859_1))
                    .contains("\"text\":\"for patient ******\"")
                    .doesNotContain("abcdefghijkl", "Rumpel");
        }
    }

    @Test
    void saysThatKafkaRefusesAWrongPassword() throws IOException {
        Path log = Files.writeString(folder.resolve("job.log"), "step 1\n");
        Jobsift stranger = stack.admit(Jobsift.alone()).with("JOBSIFT_KAFKA_PASSWORD", "wrong");

        try (Running follower = stranger.start("ship", "--job", job, log)) {
            follower.awaitThat(() -> follower.stderr().contains("refuses this shipper's login"));
        }
    }

    @Test
    void refusesBadInputInOneSentence() throws IOException {
        Path binary = Files.write(folder.resolve("a.bin"), new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 1});
        Path log = Files.writeString(folder.resolve("notes"), "step 1\n");

        assertThat(stack.run("ship", "--once", folder.resolve("none.log"))
                        .expect(2)
                        .stderr())
                .hasLineCount(1)
                .contains("no such file");
        assertThat(stack.run("ship", "--once", binary).expect(2).stderr())
                .hasLineCount(1)
                .contains("binary");
        assertThat(stack.run("ship", "--once", folder).expect(2).stderr())
                .hasLineCount(1)
                .contains("no logs");
        assertThat(Jobsift.alone().run("ship", "--once", log).expect(2).stderr())
                .hasLineCount(1)
                .contains("jobsift up");
    }

    @Test
    void aFollowerWithoutKafkaShowsItsSpoolInTheMetricsFile() throws IOException {
        Path logs = Scratch.folder("spooled");
        Path log = Files.writeString(logs.resolve("job.log"), "step 1\n");
        Path metrics = logs.resolve("jobsift.prom");

        try (Running follower = Jobsift.alone().start("ship", log, "--metrics-file", metrics)) {
            follower.awaitThat(
                    () -> Files.exists(metrics) && Files.readString(metrics).contains("\njobsift_shipper_ready 0"));
        }

        assertThat(Files.readString(metrics)).containsPattern("\njobsift_spool_bytes [1-9]");
    }
}
