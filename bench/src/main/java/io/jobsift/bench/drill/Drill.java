package io.jobsift.bench.drill;

import io.jobsift.analysis.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench/run drill}. */
@Command(
        name = "drill",
        mixinStandardHelpOptions = true,
        description = "Break a cluster under load, and compare all that it then says with \"check\" of the files.")
public final class Drill implements Callable<Integer> {
    private static final List<List<Fault>> SHORT = List.of(
            List.of(Fault.KILL_PROCESSOR, Fault.WRITE_GARBAGE, Fault.OVERLOAD_OPENSEARCH, Fault.PAUSE_SERVER),
            List.of(Fault.KILL_BROKER, Fault.KILL_INDEXER, Fault.KILL_SHIPPER, Fault.KILL_SERVER));

    @Option(names = "--seed", description = "The first seed. Default: ${DEFAULT-VALUE}.")
    private int firstSeed = 1;

    @Option(names = "--runs", description = "How many seeds to run. Default: as many as there are faults.")
    private int runs = Fault.values().length;

    @Option(names = "--short", description = "One run with eight fixed faults.")
    private boolean brief;

    @Option(
            names = "--faults",
            split = ",",
            paramLabel = "FAULT",
            description = "Deal these at once, in place of those that a seed draws: ${COMPLETION-CANDIDATES}.")
    private List<Fault> faults = new ArrayList<>();

    private final Engine engine = Engine.builtIn();
    private final List<Truth> truths = new ArrayList<>();

    public static void main(String[] arguments) {
        Runtime.getRuntime().addShutdownHook(new Thread(Drill::killChildren));
        System.exit(new CommandLine(new Drill()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("jobsift-drill-");
        System.out.println("Starting a cluster in " + folder + ", which stays if the drill fails.");
        Cluster cluster = new Cluster(new Launcher(folder));
        cluster.start();
        boolean passed = true;
        for (int seed = firstSeed; seed < firstSeed + (brief ? 1 : runs); seed++) {
            passed &= run(cluster, seed);
        }
        // A later fault must not have changed an earlier job, nor may garbage have made one up.
        System.out.println("All runs once more");
        passed &= audit(cluster, truths);
        int known = cluster.api().reports().size();
        if (known != truths.size()) {
            System.out.println("  FAILED: " + known + " jobs are listed, but " + truths.size() + " ran");
            passed = false;
        }
        if (passed) {
            killChildren();
            Folders.delete(folder);
        }
        return passed ? 0 : 1;
    }

    private boolean run(Cluster cluster, int seed) throws IOException, InterruptedException {
        System.out.println("Seed " + seed);
        List<List<Fault>> waves = !faults.isEmpty() ? List.of(faults) : brief ? SHORT : Fault.waves(seed);
        List<Truth> own = new ArrayList<>();
        for (Job job : Run.play(cluster, seed, waves)) {
            own.add(Truth.of(job, cluster.launcher(), engine));
        }
        truths.addAll(own);
        return audit(cluster, own);
    }

    private static boolean audit(Cluster cluster, List<Truth> truths) throws IOException, InterruptedException {
        List<String> differences = Audit.of(cluster, truths);
        differences.forEach(difference -> System.out.println("  " + difference));
        System.out.printf(
                Locale.ROOT,
                "  %s: %d jobs, %,d lines, %d incidents%n",
                differences.isEmpty() ? "passed" : "FAILED",
                truths.size(),
                truths.stream().mapToLong(truth -> truth.report().lines()).sum(),
                truths.stream().filter(Truth::deservesIncident).count());
        return differences.isEmpty();
    }

    private static void killChildren() {
        List<ProcessHandle> children = ProcessHandle.current().descendants().toList();
        children.forEach(ProcessHandle::destroyForcibly);
        children.forEach(child -> child.onExit().join());
    }
}
