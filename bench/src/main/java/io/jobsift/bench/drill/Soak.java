package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.config.settings.Endpoints;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.stack.embedded.ReservedPorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench/run soak}. */
@Command(
        name = "soak",
        mixinStandardHelpOptions = true,
        description = "Run a stack under a steady stream of short jobs, and say whether its heap and state stay flat.")
public final class Soak implements Callable<Integer> {
    private static final Duration BEAT = Duration.ofSeconds(10);
    private static final int BEATS_PER_SAMPLE = 6;
    private static final int KIB = 1024;

    /** RocksDB's files grow and shrink with each compaction, so their peaks are compared. */
    private static final List<Measure> MEASURES = List.of(
            new Measure("heap_kib", Sample::heapKib, Trend::ofMeans),
            new Measure("job_entries", sample -> sample.jobs().entries(), Trend::ofMeans),
            new Measure("job_kib", sample -> sample.jobs().bytes() / KIB, Trend::ofMeans),
            new Measure("incident_entries", sample -> sample.incidents().entries(), Trend::ofMeans),
            new Measure("incident_kib", sample -> sample.incidents().bytes() / KIB, Trend::ofMeans),
            new Measure("disk_kib", Sample::diskKib, Trend::ofPeaks),
            new Measure("resident_kib", Sample::residentKib, Trend::ofMeans));

    @Option(names = "--minutes", description = "How long to run. Default: ${DEFAULT-VALUE}.")
    private int minutes = 60;

    private final int metricsPort = ReservedPorts.any();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Soak()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("jobsift-soak-");
        Path home = folder.resolve("home");
        System.out.println("The stack, its logs and samples.tsv are in " + folder);
        Process stack = start(folder, home);
        Runtime.getRuntime().addShutdownHook(new Thread(stack::destroy));
        Patience.await("the stack", () -> !stack.isAlive() || Endpoints.in(home).isPresent());
        KafkaAccess kafka = Endpoints.in(home)
                .orElseThrow(() -> new IOException("The stack did not start. See " + folder))
                .kafkaAccess();
        List<Sample> samples = new ArrayList<>();
        Path table = folder.resolve("samples.tsv");
        addRow(table, "minute\tjobs", Measure::name);
        try (SoakFeed feed = new SoakFeed(kafka);
                StateCensus census = new StateCensus(kafka)) {
            Instant next = Instant.now();
            for (int minute = 1; minute <= minutes; minute++) {
                for (int beat = 0; beat < BEATS_PER_SAMPLE; beat++) {
                    feed.beat();
                    next = next.plus(BEAT);
                    Thread.sleep(
                            Math.max(0, Duration.between(Instant.now(), next).toMillis()));
                }
                Sample sample = sample(stack, home, census);
                samples.add(sample);
                addRow(table, minute + "\t" + feed.started(), measure -> Long.toString(measure.of(sample)));
            }
        }
        return conclude(samples) ? 0 : 1;
    }

    private Process start(Path folder, Path home) throws IOException {
        ProcessBuilder up = new ProcessBuilder(
                        Folders.copyRelease(folder).resolve("bin/jobsift").toString(), "up", "--port", "0")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("up.log").toFile());
        up.environment().keySet().removeIf(name -> name.startsWith("JOBSIFT_"));
        up.environment()
                .putAll(Map.of(
                        "JOBSIFT_HOME", home.toString(),
                        "JOBSIFT_METRICS_PORT", Integer.toString(metricsPort),
                        "JOBSIFT_PROCESS_CLOSE_AFTER", "30s",
                        "JOBSIFT_PROCESS_LOST_AFTER", "1m",
                        "JOBSIFT_PROCESS_EXPIRE_AFTER", "3m",
                        // Without this, a full collection may leave dead objects where they lie.
                        "JOBSIFT_JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:MarkSweepAlwaysCompactCount=1"));
        return up.start();
    }

    private Sample sample(Process stack, Path home, StateCensus census) throws IOException, InterruptedException {
        census.catchUp();
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process collection = new ProcessBuilder(jcmd, "-J-XX:TieredStopAtLevel=1", Long.toString(stack.pid()), "GC.run")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (collection.waitFor() != 0) {
            throw new IOException("jcmd could not reach the stack. See " + home);
        }
        String metrics = new String(Loopback.body(Loopback.request(Loopback.url(metricsPort) + "/metrics")), UTF_8);
        String status = Files.readString(Path.of("/proc", Long.toString(stack.pid()), "status"));
        return new Sample(
                numberAfter("jvm_memory_used_bytes{area=\"heap\",id=\"Tenured Gen\"}", metrics) / KIB,
                census.ofJobs(),
                census.ofIncidents(),
                Folders.bytesIn(home.resolve("stack/streams")) / KIB,
                numberAfter("VmRSS:", status));
    }

    private static long numberAfter(String label, String text) throws IOException {
        String line = text.lines()
                .filter(candidate -> candidate.startsWith(label))
                .findFirst()
                .orElseThrow(() -> new IOException("The stack does not tell " + label));
        return (long) Double.parseDouble(line.substring(label.length()).replace("kB", ""));
    }

    private static void addRow(Path table, String start, Function<Measure, String> cell) throws IOException {
        String row = MEASURES.stream().map(cell).collect(Collectors.joining("\t", start + "\t", "\n"));
        Files.writeString(table, row, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        System.out.print(row);
    }

    private static boolean conclude(List<Sample> samples) {
        boolean flat = true;
        System.out.println("\nThe middle third, then the last:");
        for (Measure measure : MEASURES) {
            Trend trend =
                    measure.trend().apply(samples.stream().map(measure::of).toList());
            System.out.printf("%-18s%s%n", measure.name(), trend);
            flat &= trend.isFlat();
        }
        return flat;
    }

    private record Sample(
            long heapKib, StateCensus.Size jobs, StateCensus.Size incidents, long diskKib, long residentKib) {}

    private record Measure(String name, ToLongFunction<Sample> reading, Function<List<Long>, Trend> trend) {
        long of(Sample sample) {
            return reading.applyAsLong(sample);
        }
    }
}
