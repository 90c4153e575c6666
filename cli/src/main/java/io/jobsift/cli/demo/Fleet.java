package io.jobsift.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.ArrayTasks;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the demo's jobs print: five people, clean runs, the classic failures, a bad host, an outage and an array. */
final class Fleet {
    static final String BAD_HOST = "g007";
    static final String KERNEL_LINE =
            "NVRM: Xid (PCI:0000:b1:00): 79, pid=7702, name=python, GPU has fallen off the bus.";
    static final int RUNNING_STEPS = 20_000;
    static final int STEPS_ALREADY_RUN = 300;
    static final Duration RUNNING_PACE = Duration.ofSeconds(2);
    private static final List<String> OWNERS = List.of("ana", "bo", "chen", "dara", "emil");
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss").withZone(ZoneOffset.UTC);

    private final Instant now;
    private final List<DemoJob> jobs = new ArrayList<>();

    private Fleet(Instant now) {
        this.now = now;
    }

    static List<DemoJob> endedJobs(Instant now) {
        Fleet fleet = new Fleet(now);
        fleet.addCleanJobs();
        fleet.addFailures();
        fleet.addSlowJob();
        fleet.addOutage();
        fleet.addSweep();
        return fleet.jobs;
    }

    static DemoJob runningJob(Instant now) {
        String output = steps(now, STEPS_ALREADY_RUN, RUNNING_STEPS, RUNNING_PACE, 1);
        return new DemoJob(
                "4800",
                "dara",
                "pretrain",
                List.of("g003", "g004"),
                RUNNING_PACE.multipliedBy(STEPS_ALREADY_RUN),
                output,
                null,
                null,
                null);
    }

    static String step(Instant time, int step, int total) {
        double loss = 0.4 + 2.0 / Math.sqrt(1 + step / 40.0) + 0.02 * Math.sin(step);
        return String.format(Locale.ROOT, "%s step %d/%d loss %.4f\n", CLOCK.format(time), step, total, loss);
    }

    private void addCleanJobs() {

        List<String> names = List.of("surrogate", "segment", "forecast", "distil", "denoise");
        for (int i = 0; i < 10; i++) {
            int minutes = 12 + 9 * i;
            String output = steps(now, minutes * 4, minutes * 4, Duration.ofSeconds(15), 4) + "Saved the model\n";
            add(
                    OWNERS.get(i % 5),
                    names.get(i % 5) + "-" + (1 + i / 5),
                    List.of("g%03d".formatted(10 + i)),
                    minutes,
                    output,
                    0);
        }
        add("emil", "gaspi-ping", List.of("n030", "n031"), 1, sample("echoed-source"), 0);
    }

    private void addFailures() {
        add(
                "ana",
                "mlperf-storage",
                IntStream.rangeClosed(1, 8).mapToObj("n%03d"::formatted).toList(),
                25,
                storageBenchmark(),
                0);
        add("bo", "ocean", List.of("n020", "n021", "n022"), 2, sample("psm2-open"), 1);
        add("chen", "refine", List.of("n011", "n012"), 190, sample("heap-abort"), 134);
        add("emil", "halo", List.of("n032", "n033"), 3, sample("gaspi-segment"), 1);
        add("dara", "fine-tune", List.of("g002"), 8, sample("gpu-memory"), 1);
        int minutes = 40;
        for (String owner : List.of("ana", "bo", "chen")) {
            String output = steps(now, minutes * 4, 2000, Duration.ofSeconds(15), 8) + sample("lost-gpu");
            add(owner, "train-" + owner, List.of(BAD_HOST), minutes, output, 1);
            minutes += 35;
        }
    }

    /** A module conflict sends it to the CPU. Nothing crashes, and only the baseline shows how slow it is. */
    private void addSlowJob() {
        String before = "Loading modules: python/3.11 cuda/12.4\nUsing GPU 0: NVIDIA A100-SXM4-40GB\n"
                + steps(now.minus(Duration.ofDays(7)), 120, 120, Duration.ofSeconds(6), 6);
        String output = """
                Loading modules: python/3.11 cuda/12.4
                WARNING: cuda/12.4 cannot be loaded due to a conflict.
                HINT: Might try "module unload cuda" first.
                """ + steps(now, 120, 120, Duration.ofMinutes(5), 6);
        jobs.add(new DemoJob(
                nextNumber(), "bo", "classify", List.of("g005"), Duration.ofHours(10), output, 0, before, null));
    }

    /** It gets its results, but PMIx complains on the way and the hosts have unequal shares. */
    private static String storageBenchmark() {
        String hosts = IntStream.rangeClosed(1, 8)
                .mapToObj(host -> "n%03d:%d".formatted(host, host <= 4 ? 17 : 16))
                .collect(Collectors.joining(","));
        String burst = sample("pmix-burst")
                .lines()
                .filter(line -> line.contains("PMIX"))
                .collect(Collectors.joining("\n"));
        return """
                STATUS: Running benchmark command:: mpirun -n 132 -host %s dlio_benchmark workload=resnet50_h100
                %s
                [OUTPUT] Running DLIO [Training] with 132 process(es)
                [OUTPUT] Starting epoch 1: 500 steps expected
                [OUTPUT] Ending epoch 1 - 500 steps completed in 118.40 s
                [METRIC] Training Accelerator Utilization [AU] (%%): 94.6012 (0.2210)
                [METRIC] Training I/O Throughput (MB/second): 24382.7015 (56.9340)
                [METRIC] train_au_meet_expectation: success
                """.formatted(hosts, burst);
    }

    /** The scratch file system goes away under two jobs of everybody. */
    private void addOutage() {
        for (int i = 0; i < 2 * OWNERS.size(); i++) {
            int minutes = 15 + 6 * i;
            List<String> hosts = List.of("n%03d".formatted(40 + 2 * i), "n%03d".formatted(41 + 2 * i));
            String output = steps(now, minutes * 4, 1000, Duration.ofSeconds(15), 8)
                    + "cp: cannot create regular file '/scratch/run/state.h5': Stale file handle\n";
            add(OWNERS.get(i % OWNERS.size()), "simulate", hosts, minutes, output, 1);
        }
    }

    /** Two tasks diverge and still exit with 0, one runs out of memory, and one never saves its model. */
    private void addSweep() {
        String work = steps(now, 40, 40, Duration.ofSeconds(15), 4);
        String half = steps(now, 20, 40, Duration.ofSeconds(15), 4);
        ArrayTasks tasks = new ArrayTasks("1-12");
        tasks.indices().stream().forEach(task -> {
            String output = switch (task) {
                case 3, 4 -> half + "step 30/40 loss nan\nstep 40/40 loss nan\nSaved the model\n";
                case 7 -> work;
                case 11 -> half + "slurmstepd: error: Detected 1 oom_kill event in StepId=4790.batch.\n";
                default -> work + "Saved the model\n";
            };
            List<String> host = List.of("g%03d".formatted(20 + task));
            jobs.add(new DemoJob(
                    "4790_" + task,
                    "chen",
                    "sweep",
                    host,
                    Duration.ofMinutes(10),
                    output,
                    task == 11 ? 137 : 0,
                    null,
                    tasks));
        });
    }

    private void add(String owner, String name, List<String> hosts, int minutes, String output, int exitCode) {
        jobs.add(new DemoJob(
                nextNumber(), owner, name, hosts, Duration.ofMinutes(minutes), output, exitCode, null, null));
    }

    private String nextNumber() {
        return String.valueOf(4701 + jobs.size());
    }

    /** Every {@code stride}th of the first {@code done} steps, the last of them at {@code end}. */
    private static String steps(Instant end, int done, int total, Duration pace, int stride) {
        return IntStream.iterate(stride, step -> step <= done, step -> step + stride)
                .mapToObj(step -> step(end.minus(pace.multipliedBy(done - step)), step, total))
                .collect(Collectors.joining());
    }

    private static String sample(String name) {
        try (InputStream log = requireNonNull(Fleet.class.getResourceAsStream(name + ".log"), name)) {
            return new String(log.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
