package io.jobsift.ingest.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * A command and all that it started on this machine. It has no process group of its own, because signals to the
 * caller's group must keep reaching it, and launchers give their ranks new groups anyway. So it is found by descent,
 * and orphans by a mark in their environment.
 */
final class ProcessFamily {
    private static final String MARK = "_JOBSIFT_RUN";

    /** How long it has between SIGTERM and SIGKILL. */
    private static final Duration CLEAN_UP = Duration.ofSeconds(10);

    private static final long GLANCE_MILLIS = 100;
    private static final int ROUNDS_OF_KILLING = 10;

    private final String id = UUID.randomUUID().toString();
    private final Set<ProcessHandle> members = new HashSet<>();

    /** Marks the environment that the command is about to get. */
    ProcessFamily(Map<String, String> environment) {
        environment.put(MARK, id);
    }

    void stop(Process command) throws InterruptedException {
        members.add(command.toHandle());
        refresh();
        members.forEach(ProcessHandle::destroy);
        long deadline = System.nanoTime() + CLEAN_UP.toNanos();
        while (!members.isEmpty() && deadline - System.nanoTime() > 0) {
            Thread.sleep(GLANCE_MILLIS);
            refresh();
        }
        for (int round = 0; !members.isEmpty() && round < ROUNDS_OF_KILLING; round++) {
            members.forEach(ProcessHandle::destroyForcibly);
            Thread.sleep(GLANCE_MILLIS);
            refresh();
        }
    }

    private void refresh() {
        ProcessHandle.allProcesses()
                .filter(process -> process.parent().filter(members::contains).isPresent()
                        || read(process, "environ").contains(MARK + "=" + id))
                .forEach(this::addWithDescendants);
        members.removeIf(
                process -> !process.isAlive() || read(process, "status").contains("\nState:\tZ"));
    }

    private void addWithDescendants(ProcessHandle process) {
        if (members.add(process)) {
            process.descendants().forEach(members::add);
        }
    }

    /** Empty for another user's process, or one that has just ended. */
    private static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", String.valueOf(process.pid()), file), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
