package io.jobsift.stack.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.config.settings.Login;
import io.jobsift.stack.roles.RollingLog;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The OpenSearch node's JVM. It ends when its stdin closes, which the kernel sees to if this process is killed. */
final class SearchProcess implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final long POLL_MILLIS = 50;

    private final Path folder;
    private final Path logFile;
    private final int port;
    private final String heap;
    private final Login login;
    private Process process;
    private boolean closed;

    /** Returns at once, so that the broker can start meanwhile. */
    SearchProcess(Path folder, Path logFile, int port, long heapBytes) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.logFile = logFile;
        this.port = port;
        login = StoredLogin.in(folder.resolve("password"));
        heap = "-Xmx" + heapBytes;
        process = launch();
    }

    Login login() {
        return login;
    }

    String url() {
        return "http://" + Ports.LOOPBACK + ":" + port;
    }

    /** Returns when every index can be read, which after a crash is some seconds later than the port opens. */
    void awaitReady() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + LONGEST_START.toNanos();
        while (!isReady()) {
            if (!isAlive() || System.nanoTime() - deadline > 0) {
                throw new IOException("OpenSearch did not start. See " + logFile);
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** Starts it again if it has died, and says whether it had. */
    synchronized boolean revive() throws IOException {
        if (closed || process.isAlive()) {
            return false;
        }
        process = launch();
        return true;
    }

    /** Lets it close while others do. */
    synchronized void beginClosing() throws IOException {
        closed = true;
        process.getOutputStream().close();
    }

    @Override
    public synchronized void close() throws IOException {
        beginClosing();
        process.onExit().join();
    }

    /** The PID tells this node's word from that of a killed stack's node, which may have been starting too. */
    private synchronized boolean isReady() throws IOException {
        Path ready = folder.resolve("ready");
        return Files.exists(ready) && Files.readString(ready).equals(Long.toString(process.pid()));
    }

    private synchronized boolean isAlive() {
        return process.isAlive();
    }

    private Process launch() throws IOException {
        Files.deleteIfExists(folder.resolve("ready"));
        // Ctrl-C reaches the whole process group, but the node must stay until the indexer has stopped.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh"));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xms192m",
                heap,
                "-Xmn64m",
                "-XX:+UseSerialGC",
                "-XX:MetaspaceSize=160m",
                // With its default inlining the optimising compiler takes more CPU time than indexing, for minutes.
                "-XX:FreqInlineSize=60",
                "-XX:InlineSmallCode=600",
                "-XX:MaxInlineLevel=6",
                "-XX:-UsePerfData",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dlog4j2.disable.jmx=true",
                "-Dlog4j.shutdownHookEnabled=false"));
        Stream.of(System.getenv().getOrDefault("JOBSIFT_SEARCH_JAVA_OPTS", "").split("\\s+"))
                .filter(option -> !option.isEmpty())
                .forEach(command::add);
        command.addAll(List.of(
                "-cp",
                System.getProperty("jobsift.lib") + "/opensearch/*",
                "io.jobsift.searchnode.SearchNode",
                folder.toString(),
                Integer.toString(port)));
        Process started = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        RollingLog log = new RollingLog(logFile);
        Thread copier = new Thread(() -> copy(started.getInputStream(), log), "opensearch-log");
        copier.setDaemon(true);
        copier.start();
        return started;
    }

    private static void copy(InputStream output, RollingLog log) {
        // A PrintStream swallows write errors, so a full disk cannot leave the node blocked on its pipe.
        try (PrintStream forgiving = new PrintStream(log, true, UTF_8)) {
            output.transferTo(forgiving);
        } catch (IOException e) {
            System.err.println("Lost OpenSearch's output: " + e);
        }
    }
}
