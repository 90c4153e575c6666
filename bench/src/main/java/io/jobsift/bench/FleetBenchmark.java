package io.jobsift.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What thousands of slow jobs cost, and how soon a crash or an ordinary line among them shows. */
final class FleetBenchmark {
    private static final int WARM_UP_SECONDS = 60;
    private static final int MEASURED_SECONDS = 100;
    private static final int PROBED_SECONDS = 40;
    private static final int QUIET_SECONDS = 60;
    private static final int FEWEST_SECONDS = 5;
    private static final int SECONDS_BETWEEN_PROBES = 3;

    private final Lab lab;
    private final Stack stack;
    private final Webhook webhook;
    private final SlowFleet fleet;
    private final List<Daemon> shippers = new ArrayList<>();
    private int seconds;

    private FleetBenchmark(Lab lab, Stack stack, Webhook webhook, SlowFleet fleet) {
        this.lab = lab;
        this.stack = stack;
        this.webhook = webhook;
        this.fleet = fleet;
    }

    static void run(Lab lab) throws IOException, InterruptedException {
        run(lab, lab.scaled(10_000), Duration.ofSeconds(10), lab.scaled(10));
        run(lab, lab.scaled(1000), Duration.ofSeconds(2), 1);
    }

    private static void run(Lab lab, int jobs, Duration pace, int shippers) throws IOException, InterruptedException {
        Lab.row(
                "%,d jobs".formatted(jobs),
                "a line from each every %d s, from %d shipper(s)",
                pace.toSeconds(),
                shippers);
        SlowFleet fleet = new SlowFleet(lab, jobs, shippers);
        try (Webhook webhook = new Webhook();
                Stack stack = new Stack(lab, Map.of("JOBSIFT_ALERTS_WEBHOOKS", webhook.url()))) {
            FleetBenchmark benchmark = new FleetBenchmark(lab, stack, webhook, fleet);
            try {
                benchmark.measure(pace, Math.min(jobs / 2, MEASURED_SECONDS));
            } finally {
                benchmark.shippers.forEach(Daemon::close);
            }
        }
    }

    private void measure(Duration pace, long crashes) throws IOException, InterruptedException {
        for (Path folder : fleet.folders()) {
            shippers.add(lab.start(stack.jobsift("ship", "--cluster", "fleet", folder)));
        }
        long start = System.nanoTime();
        awaitLines();
        Lab.row("  starting all at once, until searchable", "%.0f s", Lab.secondsSince(start));
        fleet.print(pace, period(WARM_UP_SECONDS), () -> {});

        Map<String, Long> crashed = new HashMap<>();
        Usage before = usage();
        fleet.print(pace, period(MEASURED_SECONDS), () -> {
            if (crashed.size() < crashes) {
                crashed.put(fleet.say(JobLog.CRASH), System.nanoTime());
            }
        });
        Usage used = usage().minus(before);
        used.print("  printing");
        Lab.row("  Kafka's bytes for each line", "%d", used.kafkaBytes() / used.lines());
        probe(pace);
        awaitLines();
        webhook.printDelays("  a crash, to the webhook", crashed);

        awaitReports();
        stack.settle();
        before = usage();
        Thread.sleep(period(QUIET_SECONDS).toMillis());
        usage().minus(before).print("  printing nothing");
        Lab.row(
                "  the JVM of the broker and all roles",
                "%.0f MB at its peak",
                stack.process().peakMegabytes());
    }

    /** Searching costs CPU time, so it has a period of its own. It comes last, where a growing lag would show. */
    private void probe(Duration pace) throws IOException, InterruptedException {
        Map<String, Long> unseen = new LinkedHashMap<>();
        Samples delays = new Samples();
        Lab.Action look = () -> {
            for (JsonNode event :
                    stack.get("/search?limit=100&q=probe").path("page").path("items")) {
                Long written = unseen.remove(event.path("job").asText());
                if (written != null) {
                    delays.add(Lab.secondsSince(written));
                }
            }
        };
        fleet.print(pace, period(PROBED_SECONDS), () -> {
            look.run();
            if (seconds++ % SECONDS_BETWEEN_PROBES == 0) {
                unseen.put(fleet.say("probe"), System.nanoTime());
            }
        });
        Lab.await("the probes", () -> {
            look.run();
            return unseen.isEmpty();
        });
        Lab.row(
                "  an ordinary line, to searchable",
                "%.0f s median, %.0f s at worst",
                delays.median(),
                delays.percentile(100));
    }

    private Duration period(int fullSeconds) {
        return Duration.ofSeconds(Math.max(FEWEST_SECONDS, lab.scaled(fullSeconds)));
    }

    private void awaitLines() throws IOException, InterruptedException {
        stack.awaitLines(shippers.get(0), "cluster:fleet", fleet.lines());
    }

    /** Reports follow ordinary lines on a slow clock, which is a part of what printing costs. */
    private void awaitReports() throws IOException, InterruptedException {
        Lab.await("the reports to have all lines", () -> stack.linesInReports() == fleet.lines());
    }

    private Usage usage() throws IOException {
        double shipping = 0;
        for (Daemon shipper : shippers) {
            shipping += shipper.cpu();
        }
        return new Usage(
                new Cost(
                        fleet.lines(),
                        System.nanoTime() / 1e9,
                        shipping,
                        stack.process().cpu(),
                        stack.opensearchCpu()),
                stack.kafkaBytes());
    }

    private record Usage(Cost cost, long kafkaBytes) {
        long lines() {
            return cost.lines();
        }

        Usage minus(Usage before) {
            return new Usage(cost.minus(before.cost), kafkaBytes - before.kafkaBytes);
        }

        void print(String name) {
            Lab.row(
                    name,
                    "%.2f cores: %.2f shippers, %.2f broker and roles, %.2f OpenSearch",
                    cost.cpu() / cost.wall(),
                    cost.shipper() / cost.wall(),
                    cost.roles() / cost.wall(),
                    cost.opensearch() / cost.wall());
        }
    }
}
