package io.jobsift.bench.accuracy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs bash in one folder with a fixed environment, and never as root, for whom no output is unwritable. */
final class Shell {
    static final int NOBODY = 65534;

    private static final List<String> AS_NOBODY =
            List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** Counted in processor time, so that a busy machine does not move the kill into the program's start-up. */
    private static final Duration WORK_BEFORE_KILL = Duration.ofMillis(1500);

    private final Path folder;

    Shell(Path folder) {
        this.folder = folder;
    }

    static boolean dropsRoot() {
        return "root".equals(System.getProperty("user.name"));
    }

    /** Whether the commands succeeded. Both of their streams go to the log. */
    boolean run(String commands, Path log) throws IOException, InterruptedException {
        return await(start(log, "-c", commands), false) == 0;
    }

    void runJob(String script, Path log, boolean killInMidRun) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("job.sh"), script);
        await(start(log, "job.sh"), killInMidRun);
    }

    private Process start(Path log, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(dropsRoot() ? AS_NOBODY : List.of());
        command.add("bash");
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH", "/usr/bin:/bin",
                        "HOME", folder.toString(),
                        "LANG", "C.UTF-8",
                        "OMP_NUM_THREADS", "1",
                        "OPENBLAS_NUM_THREADS", "1"));
        return builder.start();
    }

    private int await(Process bash, boolean killInMidRun) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        boolean killDue = killInMidRun;
        while (!bash.waitFor(50, TimeUnit.MILLISECONDS)) {
            if (System.nanoTime() - deadline > 0) {
                List<ProcessHandle> descendants = bash.descendants().toList();
                bash.destroyForcibly();
                descendants.forEach(ProcessHandle::destroyForcibly);
                throw new IOException("A run took over " + PATIENCE.toMinutes() + " minutes.");
            }
            killDue = killDue && !killBusiest(bash);
        }
        return bash.exitValue();
    }

    /** Like the kernel when memory runs out, it kills the worker and leaves any wrapper to report that. */
    private static boolean killBusiest(Process bash) {
        return bash.descendants()
                .filter(process -> work(process).compareTo(WORK_BEFORE_KILL) >= 0)
                .max(Comparator.comparing(Shell::work))
                .map(ProcessHandle::destroyForcibly)
                .orElse(false);
    }

    private static Duration work(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
