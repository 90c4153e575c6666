package io.jobsift.bench;

import io.jobsift.bench.JobLog.Mix;
import io.jobsift.bench.JobLog.Recipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** From a file to a final verdict and searchable lines, beside rsyslog writing to the same OpenSearch. */
final class PipelineBenchmark {
    private final Lab lab;
    private final Stack stack;
    private final Rsyslog rsyslog;

    private PipelineBenchmark(Lab lab, Stack stack) {
        this.lab = lab;
        this.stack = stack;
        rsyslog = new Rsyslog(lab, stack);
    }

    static void run(Lab lab) throws IOException, InterruptedException {
        try (Stack stack = new Stack(lab, Map.of())) {
            new PipelineBenchmark(lab, stack).measure();
        }
    }

    private void measure() throws IOException, InterruptedException {
        stack.settle();
        Lab.row("starting the stack", "%.1f s CPU", stack.cpu());
        int lines = lab.scaled(2_000_000);
        Jobs failing = lab.jobs(new Recipe(Mix.FAILING, lines), 1, 1);
        stack.deliver(failing).print("jobsift, the first %,d lines".formatted(lines));
        rsyslog.ship(slice(Mix.FAILING)).print("rsyslog, its first lines");
        stack.deliver(failing).print("jobsift, still warming up");
        compare(Mix.FAILING, failing, 5);
        compare(Mix.DISTINCT, lab.jobs(new Recipe(Mix.DISTINCT, lines / 4), 1, 1), 1);

        Jobs brief = lab.jobs(new Recipe(Mix.FAILING, 100), 1, lab.scaled(1000));
        stack.deliver(brief).print("jobsift, its first short jobs");
        Cost cost = Cost.median(List.of(stack.deliver(brief), stack.deliver(brief), stack.deliver(brief)));
        cost.print("jobsift, %,d jobs of 100 lines".formatted(brief.byId().size()));
        Lab.row("=> short jobs", "%.0f per CPU-second", brief.byId().size() / cost.cpu());

        double before = stack.cpu();
        Thread.sleep(5000);
        Lab.row("the idle stack", "%.0f%% of a core", (stack.cpu() - before) / 5 * 100);
        Lab.row(
                "the JVM of the broker and all roles",
                "%.0f MB at its peak",
                stack.process().peakMegabytes());
    }

    private void compare(Mix mix, Jobs jobs, int rounds) throws IOException, InterruptedException {
        List<Cost> ours = new ArrayList<>();
        List<Cost> theirs = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            ours.add(stack.deliver(jobs));
            theirs.add(rsyslog.ship(slice(mix)));
        }
        Cost jobsift = Cost.median(ours);
        Cost peer = Cost.median(theirs);
        jobsift.print("jobsift, %,d lines, %s".formatted(jobsift.lines(), mix));
        peer.print("rsyslog, %,d lines, %s".formatted(peer.lines(), mix));
        Lab.row("=> lines per CPU-second against rsyslog", "%.1f", jobsift.rate() / peer.rate());
    }

    private JobLog slice(Mix mix) throws IOException {
        return lab.log(new Recipe(mix, lab.scaled(200_000)));
    }
}
