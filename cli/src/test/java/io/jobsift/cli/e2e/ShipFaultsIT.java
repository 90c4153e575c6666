package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ShipFaultsIT {
    private static final int KILLS = 10;

    private final Object writing = new Object();
    private final AtomicInteger written = new AtomicInteger();
    private final AtomicBoolean done = new AtomicBoolean();

    @TempDir
    Path folder;

    @Test
    void countsEveryLineOnceThroughRotationsKillsAndAnOutage() throws IOException {
        Path log = Files.createFile(folder.resolve("job.log"));
        Random random = new Random(4);
        try (Stack stack = Stack.own()) {
            CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> write(log));
            for (int round = 1; round <= KILLS; round++) {
                try (Running shipper = stack.jobsift().start("ship", "--job", "faults", log)) {
                    awaitPositionBeyond(stack, shipper, log);
                    if (round == 4) {
                        stack.stop();
                    }
                    if (round % 2 == 0) {
                        rotate(log, round);
                    }
                    LockSupport.parkNanos(Duration.ofMillis(random.nextInt(300)).toNanos());
                    shipper.kill();
                }
                if (round % 2 == 1) {
                    rotate(log, round);
                }
                if (round == 7) {
                    stack.start();
                }
            }
            done.set(true);
            writer.join();
            stack.run("ship", "--once", "--exit-code", 0, "--job", "faults", log)
                    .expect(0);

            Report report = Shipped.finalReport(stack, "faults");
            assertThat(report.missing()).isEmpty();
            assertThat(report.lines()).isEqualTo(written.get());
            assertThat(report.verdict()).isEqualTo(Verdict.VALID);
            List<String> expected = IntStream.range(0, written.get())
                    .mapToObj(ShipFaultsIT::line)
                    .sorted()
                    .toList();
            await().atMost(Running.PATIENCE)
                    .untilAsserted(() -> assertThat(stack.run("logs", "faults")
                                    .stdout()
                                    .lines()
                                    .filter(line -> line.startsWith("step"))
                                    .sorted())
                            .isEqualTo(expected));

            reportsWhatWasTruncatedUnread(stack);
        } finally {
            done.set(true);
        }
    }

    private void reportsWhatWasTruncatedUnread(Stack stack) throws IOException {
        Path log = Files.writeString(folder.resolve("other.log"), "first life\n");
        stack.run("ship", "--once", "--no-end", "--job", "truncated", log).expect(0);
        Shipped.append(log, "nobody reads this\n");
        Files.writeString(log, "second life\n");
        stack.run("ship", "--once", "--exit-code", 0, "--job", "truncated", log).expect(0);

        Report report = Shipped.finalReport(stack, "truncated");
        assertThat(report.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(report.missing()).anyMatch(note -> note.contains("other.log was overwritten"));
    }

    /** A shipper's saved position is the one sign of its work that shows while Kafka is away. */
    private static void awaitPositionBeyond(Stack stack, Running shipper, Path log) {
        Instant start = Instant.now();
        shipper.awaitThat(() -> {
            try (Stream<Path> files = Files.walk(stack.home().resolve("positions"))) {
                for (Path file : files.filter(path -> path.toString().endsWith(".position.json"))
                        .toList()) {
                    JsonNode position = Json.read(Files.readAllBytes(file), JsonNode.class);
                    if (position.path("path").asText().equals(log.toString())
                            && position.path("sent").asLong() > 0
                            && Instant.parse(position.path("modified").asText()).isAfter(start)) {
                        return true;
                    }
                }
                return false;
            } catch (NoSuchFileException | UncheckedIOException beingWritten) {
                return false;
            }
        });
    }

    /** As logrotate does: older files move up, then the log is renamed, or copied and truncated. */
    private void rotate(Path log, int round) throws IOException {
        synchronized (writing) {
            for (int age = round - 1; age >= 1; age--) {
                Files.move(Path.of(log + "." + age), Path.of(log + "." + (age + 1)));
            }
            if (round % 3 == 0) {
                Files.move(log, Path.of(log + ".1"));
            } else {
                Files.copy(log, Path.of(log + ".1"));
            }
            Files.write(log, new byte[0]);
        }
    }

    private void write(Path log) {
        while (!done.get()) {
            synchronized (writing) {
                try {
                    Shipped.append(log, line(written.getAndIncrement()) + "\n");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
    }

    private static String line(int number) {
        return "step " + number + " of a long and even run";
    }
}
