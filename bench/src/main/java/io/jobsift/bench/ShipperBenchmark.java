package io.jobsift.bench;

import io.jobsift.bench.JobLog.Mix;
import io.jobsift.bench.JobLog.Recipe;
import io.jobsift.bench.Turns.Entrant;
import io.jobsift.protocol.Shipment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What the shippers take from a node: {@code ship} with nothing to do or with many files, and {@code run} around a chatty command. */
final class ShipperBenchmark {
    private final Lab lab;
    private final Stack stack;

    private ShipperBenchmark(Lab lab, Stack stack) {
        this.lab = lab;
        this.stack = stack;
    }

    static void run(Lab lab) throws IOException, InterruptedException {
        try (Stack stack = new Stack(lab, Map.of())) {
            ShipperBenchmark benchmark = new ShipperBenchmark(lab, stack);
            benchmark.quietFiles();
            benchmark.manyFiles();
            benchmark.overhead("nothing to print", 0);
            benchmark.overhead("a write for each line", lab.scaled(1_000_000));
        }
    }

    private void quietFiles() throws IOException, InterruptedException {
        Jobs jobs = lab.jobs(new Recipe(Mix.HEALTHY, 10), 1, lab.scaled(1000));
        try (Daemon shipper = lab.start(stack.jobsift("ship", jobs.folder()))) {
            stack.awaitLines(shipper, "", jobs.lines());
            // Its first checkpoints are written meanwhile. The span that is measured holds one round of heartbeats.
            Thread.sleep(lab.scaled(6000));
            double before = shipper.cpu();
            long start = System.nanoTime();
            Thread.sleep(lab.scaled((int) Shipment.HEARTBEAT_INTERVAL.toMillis()));
            Lab.row(
                    "ship, following %,d quiet files".formatted(jobs.byId().size()),
                    "%.1f%% of a core, %.0f MB at its peak",
                    (shipper.cpu() - before) / Lab.secondsSince(start) * 100,
                    shipper.peakMegabytes());
        }
    }

    private void manyFiles() throws IOException, InterruptedException {
        Timed few = shipOneJob(lab.scaled(2000));
        Timed many = shipOneJob(lab.scaled(20_000));
        Lab.row("=> ten times the files", "%.1f times the CPU", many.cpu() / few.cpu());
    }

    private Timed shipOneJob(int files) throws IOException, InterruptedException {
        Path folder = lab.folder("ranks");
        for (int rank = 0; rank < files; rank++) {
            Files.writeString(folder.resolve("rank." + rank + ".log"), "rank " + rank + " is done\n");
        }
        Timed timed = lab.time(stack.jobsift("ship", "--once", "--exit-code", 0, "--job", "ranks-" + files, folder))
                .endedWith(0);
        Lab.row(
                "ship --once, %,d files of one job".formatted(files),
                "%.2f s CPU, %.0f MB at its peak",
                timed.cpu(),
                timed.megabytes());
        stack.settle();
        return timed;
    }

    private void overhead(String name, int lines) throws IOException, InterruptedException {
        JobLog log = lab.log(new Recipe(Mix.HEALTHY, lines));
        Turns turns = new Turns();
        Entrant plain = turns.add(() -> intoPipe(log, lab.command()));
        Entrant run = turns.add(() -> {
            Timed timed = intoPipe(log, stack.jobsift("run", "--job", "chatty", "--"));
            Lab.expect("the lines shipped", stack.get("/jobs/chatty?wait=300").path("lines"), lines);
            stack.settle();
            return timed;
        });
        turns.take(3);
        plain.print("a plain pipe, %,d lines, %s".formatted(lines, name));
        run.print("through run");
        Lab.row("=> what run adds", "%.2f s wall, %.2f s CPU", run.wall() - plain.wall(), run.cpu() - plain.cpu());
    }

    private Timed intoPipe(JobLog log, ProcessBuilder wrapper) throws IOException, InterruptedException {
        wrapper.command().addAll(0, List.of("sh", "-c", "\"$@\" | wc -l", "sh"));
        wrapper.command()
                .addAll(List.of("grep", "--line-buffered", "", log.file().toString()));
        Timed timed = lab.time(wrapper).endedWith(0);
        Lab.expect("the lines passed on", timed.text(), log.lines());
        return timed;
    }
}
