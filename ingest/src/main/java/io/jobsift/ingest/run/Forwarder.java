package io.jobsift.ingest.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Sees to it that each signal meant for the command reaches it once. */
final class Forwarder {
    private static final List<String> FORWARDED = List.of("HUP", "INT", "TERM", "USR1", "USR2", "ALRM", "XCPU");

    private final CompletableFuture<Process> command = new CompletableFuture<>();
    private final Map<Integer, String> received = new ConcurrentHashMap<>();
    private final @Nullable GroupSignalProbe probe = startWitness();
    private volatile boolean hurried;

    private Forwarder() {}

    /** Signals that come before {@link #to} wait for it. */
    static Forwarder install() {
        Forwarder forwarder = new Forwarder();
        for (String name : FORWARDED) {
            // The JVM suspends its own threads with SIGUSR2 unless the launcher has given it another.
            if (!name.equals("USR2") || System.getenv("_JAVA_SR_SIGNUM") != null) {
                SignalHandlers.handle(name, number -> forwarder.forward(name, number));
            }
        }
        return forwarder;
    }

    private static @Nullable GroupSignalProbe startWitness() {
        try {
            return GroupSignalProbe.start(FORWARDED);
        } catch (IOException e) {
            return null;
        }
    }

    void to(Process process) {
        command.complete(process);
    }

    private void forward(String name, int number) {
        received.put(number, name);
        boolean early = !command.isDone();
        Process process = command.join();
        try {
            boolean hasIt = probe != null && probe.saw(name) && !early && sharesOurGroup(process);
            if (process.isAlive() && !hasIt) {
                SignalHandlers.send(name, process.pid());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean sharesOurGroup(Process process) {
        try {
            return group(process.pid()).equals(group(ProcessHandle.current().pid()));
        } catch (IOException unknown) {
            return true;
        }
    }

    private static String group(long pid) throws IOException {
        String stat = Files.readString(Path.of("/proc", String.valueOf(pid), "stat"), ISO_8859_1);
        return stat.substring(stat.lastIndexOf(')') + 2).split(" ")[2];
    }

    /** From now on a signal means that the caller will not wait for Kafka or for a reader of the output. */
    void hurryOnSignal() {
        List.of("HUP", "INT", "TERM")
                .forEach(name -> SignalHandlers.handle(name, number -> {
                    received.put(number, name);
                    hurried = true;
                }));
    }

    boolean isHurried() {
        return hurried;
    }

    /** The name of this signal, if it came. */
    Optional<String> received(int number) {
        return Optional.ofNullable(received.get(number));
    }
}
