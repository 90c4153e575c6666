package io.jobsift.bench;

import io.jobsift.bench.JobLog.Mix;
import io.jobsift.bench.JobLog.Recipe;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;

/** Many running jobs and a very wide one in a heap of 1 GB, which the processor even shares with the other roles. */
final class HeapBenchmark {
    private static final Pattern GENERATION = Pattern.compile("total \\d+K, used (\\d+)K");

    private HeapBenchmark() {}

    static void run(Lab lab) throws IOException, InterruptedException {
        Jobs running = lab.jobs(new Recipe(Mix.HEALTHY, 5), 1, lab.scaled(10_000));
        int processes = lab.scaled(100_000);
        Jobs wide = lab.jobs(new Recipe(Mix.FAILING, 10 * processes, processes), 1, 1);
        try (Stack stack = new Stack(lab, Map.of("JOBSIFT_JAVA_OPTS", "-Xmx1g"))) {
            printLiveHeap(lab, stack, "no jobs");
            try (Daemon shipper = lab.start(stack.jobsift("ship", "--cluster", "many", running.folder()))) {
                stack.awaitLines(shipper, "cluster:many", running.lines());
                printLiveHeap(
                        lab, stack, "%,d running jobs".formatted(running.byId().size()));
                stack.deliver(wide).print("and one of %,d processes".formatted(processes));
                printLiveHeap(lab, stack, "after it");
                Lab.expect(
                        "the jobs that still run",
                        stack.get("/jobs?limit=1&state=running&cluster=many").path("total"),
                        running.byId().size());
                Lab.row("the shipper of the running jobs", "%.0f MB at its peak", shipper.peakMegabytes());
            }
        }
    }

    private static void printLiveHeap(Lab lab, Stack stack, String when) throws IOException, InterruptedException {
        long pid = stack.process().handle().pid();
        lab.time(lab.command(Lab.jdk("jcmd"), pid, "GC.run")).endedWith(0);
        String heap = lab.time(lab.command(Lab.jdk("jcmd"), pid, "GC.heap_info"))
                .endedWith(0)
                .text();
        // The young generation comes first, and holds only what was made since the collection.
        long kilobytes = Long.parseLong(
                GENERATION.matcher(heap).results().toList().get(1).group(1));
        Lab.row(
                when,
                "%d MB of live heap, %.0f MB resident at the peak",
                kilobytes / 1024,
                stack.process().peakMegabytes());
    }
}
