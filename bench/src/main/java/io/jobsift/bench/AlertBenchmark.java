package io.jobsift.bench;

import io.jobsift.bench.JobLog.Mix;
import io.jobsift.bench.JobLog.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Random;

/**
 * The time from appending a crash to a quiet, followed file until a webhook has it. All jobs have one owner, so that
 * no fleet incident stands in for theirs.
 */
final class AlertBenchmark {
    private static final int MEAN_PAUSE_MILLIS = 150;

    private final Lab lab;
    private final Stack stack;
    private final Webhook webhook;
    private final int crashes;
    private final Iterator<Map.Entry<String, JobLog>> victims;
    private final Random random = new Random(1);

    private AlertBenchmark(Lab lab, Stack stack, Webhook webhook, Jobs quiet) {
        this.lab = lab;
        this.stack = stack;
        this.webhook = webhook;
        crashes = quiet.byId().size() / 3;
        victims = quiet.byId().entrySet().iterator();
    }

    static void run(Lab lab) throws IOException, InterruptedException {
        Jobs quiet = lab.jobs(new Recipe(Mix.HEALTHY, 10), 1, 3 * lab.scaled(100));
        try (Webhook webhook = new Webhook();
                Stack stack = new Stack(lab, Map.of("JOBSIFT_ALERTS_WEBHOOKS", webhook.url()));
                Daemon shipper = lab.start(stack.jobsift("ship", "--cluster", "quiet", quiet.folder()))) {
            stack.awaitLines(shipper, "cluster:quiet", quiet.lines());
            AlertBenchmark benchmark = new AlertBenchmark(lab, stack, webhook, quiet);
            // A stack that has just started is still being compiled.
            stack.deliver(lab.jobs(new Recipe(Mix.FAILING, lab.scaled(500_000)), 0, 1));
            benchmark.crash("no flood");
            benchmark.underFlood("20,000 lines a second", 2000, Duration.ofMillis(100));
            benchmark.underFlood("1,000,000 lines at once", 1_000_000, Duration.ofHours(1));
        }
    }

    /** The loud job has a shipper of its own, as it would on another node. */
    private void underFlood(String name, int lines, Duration beat) throws IOException, InterruptedException {
        JobLog piece = lab.log(new Recipe(Mix.FAILING, lab.scaled(lines)));
        Path folder = lab.folder("flood");
        String job = folder.getFileName().toString();
        Path file = Files.createFile(folder.resolve("job.log"));
        try (Daemon shipper = lab.start(stack.jobsift("ship", "--job", job, file))) {
            Lab.await(
                    "the loud job",
                    () -> stack.get("/jobs?job=" + job).path("total").asInt() == 1);
            Flood flood = new Flood(piece, beat, file);
            crash(name);
            stack.awaitLines(shipper, "job:" + job, flood.stop());
        }
        Lab.expect("the loud job's incidents", webhook.incidentsOf(job), 1);
        Files.delete(file);
        stack.settle();
    }

    /** Crashes come at random moments, whether or not the last has been reported. */
    private void crash(String name) throws IOException, InterruptedException {
        Map<String, Long> written = new HashMap<>();
        for (int i = 0; i < crashes; i++) {
            Thread.sleep(random.nextInt(2 * MEAN_PAUSE_MILLIS));
            Map.Entry<String, JobLog> victim = victims.next();
            written.put(victim.getKey(), System.nanoTime());
            Files.writeString(victim.getValue().file(), JobLog.CRASH + "\n", StandardOpenOption.APPEND);
        }
        webhook.printDelays(name, written);
    }
}
