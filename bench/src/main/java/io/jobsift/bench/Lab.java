package io.jobsift.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the benchmarks share: a scratch folder, the logs in it, the way programs are started, and the printed rows. */
final class Lab implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Path launcher;
    private final Path scratch;
    private final double scale;
    private final Map<JobLog.Recipe, JobLog> logs = new HashMap<>();

    /** Something to wait for. */
    interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }

    /** Something to do now and then. */
    interface Action {
        void run() throws IOException, InterruptedException;
    }

    Lab(Path root, double scale) throws IOException {
        this.scale = scale;
        launcher = root.resolve("cli/target/release/bin/jobsift");
        // Not the system's temporary folder, which may be in memory and make every fsync free.
        scratch = Files.createTempDirectory(root.resolve("bench/target"), "work-");
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroy)));
    }

    int scaled(int amount) {
        return Math.max(1, (int) (amount * scale));
    }

    Path folder(String name) throws IOException {
        return Files.createTempDirectory(scratch, name + "-");
    }

    /** Made once for all benchmarks. */
    JobLog log(JobLog.Recipe recipe) throws IOException {
        JobLog log = logs.get(recipe);
        if (log == null) {
            log = JobLog.write(recipe, 1, folder("log").resolve("job.log"));
            logs.put(recipe, log);
        }
        return log;
    }

    /** One log for each job, in a new folder, under Slurm's names for the ids from {@code firstId} on. */
    Jobs jobs(JobLog.Recipe recipe, int firstId, int count) throws IOException {
        Path folder = folder("jobs");
        Map<String, JobLog> byId = new LinkedHashMap<>();
        for (int id = firstId; id < firstId + count; id++) {
            byId.put(Integer.toString(id), JobLog.write(recipe, id, folder.resolve("slurm-" + id + ".out")));
        }
        return new Jobs(folder, byId);
    }

    ProcessBuilder jobsift(Object... arguments) {
        ProcessBuilder builder = command(arguments);
        builder.command().add(0, launcher.toString());
        return builder;
    }

    /** No program sees the user's own jobsift settings or home, so none can reach a site's services. */
    ProcessBuilder command(Object... words) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.of(words).map(String::valueOf).collect(Collectors.toCollection(ArrayList::new)));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("JOBSIFT_(?!JAVA_OPTS).*|XDG_.*|SLURM_.*"));
        environment.put("HOME", scratch.toString());
        environment.put("LC_ALL", "C");
        return builder.directory(scratch.toFile());
    }

    /** A program of the JDK that runs the benchmarks. */
    static Path jdk(String program) {
        return Path.of(System.getProperty("java.home"), "bin", program);
    }

    Timed time(ProcessBuilder command) throws IOException, InterruptedException {
        return Timed.run(command, scratch);
    }

    Daemon start(ProcessBuilder command) throws IOException {
        return new Daemon(command, folder("daemon").resolve("output"));
    }

    void announce(String benchmark) throws IOException {
        String load = Files.readString(Path.of("/proc/loadavg")).split(" ")[0];
        System.out.printf(
                "%n%s (%d cores, load %s)%n", benchmark, Runtime.getRuntime().availableProcessors(), load);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    static void row(String what, String format, Object... figures) {
        System.out.printf("  %-52s %s%n", what, String.format(Locale.ROOT, format, figures));
    }

    static void expect(String what, @Nullable Object found, Object right) {
        if (!right.toString().equals(String.valueOf(found))) {
            throw new IllegalStateException("Wrong answer for " + what + ": " + found + " in place of " + right);
        }
    }

    static void await(String what, Condition condition) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.holds()) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            Thread.sleep(200);
        }
    }

    static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
