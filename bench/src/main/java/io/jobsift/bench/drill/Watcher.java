package io.jobsift.bench.drill;

import io.jobsift.schemas.Report;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;

/** A user who keeps reloading the list of jobs, and notes how far it is behind what they have printed. */
final class Watcher implements AutoCloseable {
    private static final long RELOAD_MILLIS = 500;
    private static final int LISTED = 100;

    private final List<Job> jobs;
    private final Map<String, Long> linesShown = new ConcurrentHashMap<>();
    private final Future<?> reloading;
    private Duration longestDelay = Duration.ZERO;

    Watcher(Api api, List<Job> jobs) {
        this.jobs = jobs;
        reloading = Background.start(() -> {
            while (true) {
                reload(api);
                Thread.sleep(RELOAD_MILLIS);
            }
        });
    }

    /** Returns when all that has been printed by now is in the reports. */
    void awaitCatchUp() throws IOException, InterruptedException {
        Instant now = Instant.now();
        Patience.await("the reports to catch up", () -> oldestUnseen().isAfter(now));
    }

    /** The longest that a line has taken from its file to a report since the last call. */
    synchronized Duration takeLongestDelay() {
        Duration delay = longestDelay;
        longestDelay = Duration.ZERO;
        return delay;
    }

    @Override
    public void close() {
        reloading.cancel(true);
    }

    private void reload(Api api) throws InterruptedException {
        List<Report> reports;
        try {
            reports = api.latestReports(LISTED);
        } catch (IOException outage) {
            reports = List.of();
        }
        see(reports);
    }

    private synchronized void see(List<Report> reports) {
        longestDelay = Collections.max(List.of(longestDelay, Duration.between(oldestUnseen(), Instant.now())));
        reports.forEach(report -> linesShown.put(report.job(), report.lines()));
    }

    private Instant oldestUnseen() {
        return jobs.stream()
                .flatMap(job -> job.printedAfter(linesShown.getOrDefault(job.id(), 0L)).stream())
                .min(Comparator.naturalOrder())
                .orElseGet(Instant::now);
    }
}
