package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A process that a test started, with its output in files so that it never blocks. Closing it ends it. */
final class Running implements AutoCloseable {
    /** Long, because it only ever delays a failure. */
    static final Duration PATIENCE = Duration.ofMinutes(4);

    private final Process process;
    private final Path stdout;
    private final Path stderr;

    Running(ProcessBuilder builder) {
        Path folder = Scratch.folder("output");
        stdout = folder.resolve("stdout");
        stderr = folder.resolve("stderr");
        try {
            process = builder.redirectOutput(stdout.toFile())
                    .redirectError(stderr.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs any program to its end, with nothing on stdin. */
    static Outcome program(String... command) {
        try (Running running = new Running(new ProcessBuilder(command))) {
            return running.finish();
        }
    }

    Process process() {
        return process;
    }

    /** So far. */
    String stdout() {
        return new String(read(stdout), UTF_8);
    }

    String stderr() {
        return new String(read(stderr), UTF_8);
    }

    /** Waits for the condition, and fails at once if the process ends before it holds. */
    void awaitThat(Callable<Boolean> condition) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .until(() -> {
                    boolean alive = process.isAlive();
                    if (condition.call()) {
                        return true;
                    }
                    assertThat(alive)
                            .withFailMessage(() -> "The process ended early with " + finish())
                            .isTrue();
                    return false;
                });
    }

    /** Closes stdin and waits for the end. */
    Outcome finish() {
        try {
            process.getOutputStream().close();
            if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new AssertionError("The process did not end. Its stderr:\n" + stderr());
            }
            return new Outcome(process.exitValue(), read(stdout), stderr());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }

    /** SIGTERM. */
    Outcome stop() {
        process.toHandle().destroy();
        return finish();
    }

    /** SIGKILL. */
    Outcome kill() {
        process.toHandle().destroyForcibly();
        return finish();
    }

    @Override
    public void close() {
        stop();
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
