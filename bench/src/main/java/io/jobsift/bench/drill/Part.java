package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One process of the cluster, which can be killed, paused and started again. Its output collects in one log. */
final class Part {
    private final String name;
    private final ProcessBuilder builder;
    private final Path log;
    private final Patience.Condition ready;
    private volatile @Nullable Process process;

    Part(String name, ProcessBuilder builder, Path log, Patience.Condition ready) {
        this.name = name;
        this.builder = builder.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        this.log = log;
        this.ready = ready;
    }

    /** For its next start. */
    Map<String, String> environment() {
        return builder.environment();
    }

    void start() throws IOException {
        process = builder.start();
    }

    /**
     * Throws if it has ended by itself: no fault entitles a part to that. Only a role that finds no Kafka at its start
     * may refuse to, and is then started again, as its systemd unit would see to.
     */
    void awaitReady() throws IOException, InterruptedException {
        Patience.await(name, () -> {
            if (!running().isAlive() && refusedToStart()) {
                start();
            } else if (!running().isAlive()) {
                throw new IOException(name + " ended with status " + running().exitValue());
            }
            return ready.holds();
        });
    }

    private boolean refusedToStart() throws IOException {
        List<String> lines = Files.readAllLines(log, ISO_8859_1);
        return running().exitValue() == 2
                && !lines.isEmpty()
                && lines.get(lines.size() - 1).startsWith("Cannot reach Kafka");
    }

    void kill() {
        Process started = process;
        if (started != null) {
            started.destroyForcibly().onExit().join();
        }
    }

    long pid() {
        return running().pid();
    }

    /** The orderly way to stop the search node. */
    void closeInput() throws IOException, InterruptedException {
        running().getOutputStream().close();
        running().waitFor();
    }

    void signal(String signal) throws IOException, InterruptedException {
        String command = "kill -" + signal + " " + pid();
        if (new ProcessBuilder("sh", "-c", command).inheritIO().start().waitFor() != 0) {
            throw new IOException("Cannot send " + signal + " to " + name);
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private Process running() {
        return requireNonNull(process, name);
    }
}
