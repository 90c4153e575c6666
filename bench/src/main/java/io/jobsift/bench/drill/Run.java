package io.jobsift.bench.drill;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/** One seed: waves of faults under load, each followed until the cluster is whole again. */
final class Run {
    private static final int LONGEST_STAGGER_MILLIS = 3000;

    private final Cluster cluster;
    private final SplittableRandom random;
    private final Workload workload;

    private Run(Cluster cluster, long seed) {
        this.cluster = cluster;
        random = new SplittableRandom(~seed);
        workload = new Workload(seed, cluster.nodes());
    }

    /** Returns the jobs that ran, once all have ended. */
    static List<Job> play(Cluster cluster, long seed, List<List<Fault>> waves)
            throws IOException, InterruptedException {
        Run run = new Run(cluster, seed);
        try (Watcher watcher = new Watcher(cluster.api(), run.workload.jobs())) {
            Patience.await("the first job", () -> !run.workload.jobs().isEmpty());
            watcher.awaitCatchUp();
            for (List<Fault> wave : waves) {
                run.play(wave, watcher);
            }
        }
        run.workload.finish();
        return run.workload.jobs();
    }

    private void play(List<Fault> wave, Watcher watcher) throws IOException, InterruptedException {
        List<Blow> blows = wave.stream()
                .map(fault -> new Blow(fault, cluster, random.split()))
                .toList();
        System.out.printf("  %-64s", blows.stream().map(Blow::toString).collect(Collectors.joining(" + ")));
        watcher.takeLongestDelay();
        List<Future<?>> dealt = new ArrayList<>();
        for (Blow blow : blows) {
            Thread.sleep(random.nextInt(LONGEST_STAGGER_MILLIS / blows.size()));
            dealt.add(Background.start(() -> blow.deal(workload)));
        }
        Background.await(dealt);
        Instant repaired = Instant.now();
        cluster.awaitReady();
        watcher.awaitCatchUp();
        System.out.printf(
                Locale.ROOT,
                " recovery %5.1f s, longest delay %5.1f s%n",
                Duration.between(repaired, Instant.now()).toMillis() / 1000.0,
                watcher.takeLongestDelay().toMillis() / 1000.0);
    }
}
