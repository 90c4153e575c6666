package io.jobsift.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How much sooner eight loud jobs have their verdicts with a second stream thread. */
final class ThreadsBenchmark {
    private ThreadsBenchmark() {}

    static void run(Lab lab) throws IOException, InterruptedException {
        Jobs jobs = lab.jobs(new JobLog.Recipe(JobLog.Mix.FAILING, lab.scaled(50_000)), 1, 8);
        double one = linesPerSecond(lab, jobs, 1);
        double two = linesPerSecond(lab, jobs, 2);
        Lab.row("=> two threads against one", "%.2f", two / one);
    }

    private static double linesPerSecond(Lab lab, Jobs jobs, int threads) throws IOException, InterruptedException {
        try (Stack stack = new Stack(lab, Map.of("JOBSIFT_PROCESS_THREADS", Integer.toString(threads)))) {
            List<Cost> rounds = new ArrayList<>();
            stack.deliver(jobs);
            for (int round = 0; round < 3; round++) {
                rounds.add(stack.deliver(jobs));
            }
            double wall = Samples.median(rounds, Cost::wall);
            Lab.row(
                    "stream threads: " + threads,
                    "%,.0f lines a second, %.1f cores busy",
                    jobs.lines() / wall,
                    Samples.median(rounds, Cost::cpu) / wall);
            return jobs.lines() / wall;
        }
    }
}
