package io.jobsift.ingest.slurm;

import io.jobsift.ingest.IoFailures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks Slurm, on a thread of its own, so that a slow controller does not hold up the reading of files. */
final class QueuePoller {
    /** The controller forgets a job after MinJobAge, which is five minutes unless a site changes it. */
    private static final Duration LONG_ABSENCE = Duration.ofSeconds(60);

    private static final Duration OVERLAP = Duration.ofMinutes(5);
    private static final Duration LONGEST_LOOK_BACK = Duration.ofDays(3);

    private final Scheduler scheduler;
    private final JobDetails details;
    private final KnownTasks tasks = new KnownTasks();
    private final @Nullable Path hookFolder;
    private final Clock clock;
    private final Consumer<String> notices;

    QueuePoller(Scheduler scheduler, @Nullable Path hookFolder, Clock clock, Consumer<String> notices) {
        this.scheduler = scheduler;
        this.details = new JobDetails(scheduler, clock);
        this.hookFolder = hookFolder;
        this.clock = clock;
        this.notices = notices;
    }

    /** Accounting is asked for all ends only if the controller may have forgotten a job. Empty if the controller is away. */
    Optional<QueueSnapshot> poll(@Nullable Instant last, List<SlurmJob> watched) throws InterruptedException {
        Instant now = clock.instant();
        // The hook's files are read first, so that the controller's answer is never older than they are.
        List<HookQueue.Item> hooked = hooked();
        List<SlurmJob> listed;
        try {
            listed = scheduler.queue();
        } catch (IOException e) {
            notices.accept("Cannot ask Slurm (" + IoFailures.of(e) + "). Trying again.");
            return Optional.empty();
        }
        Set<String> ids = listed.stream().map(SlurmJob::id).collect(Collectors.toSet());
        List<SlurmJob> ended = new ArrayList<>(HeterogeneousJobs.merge(hooked.stream()
                .map(HookQueue.Item::job)
                .filter(job -> job.ending() != null)
                .toList()));
        boolean absent = last != null && now.isAfter(last.plus(LONG_ABSENCE));
        if (last != null && (absent || watched.stream().anyMatch(job -> !ids.contains(job.id())))) {
            ended.addAll(accounted(Collections.max(List.of(last.minus(OVERLAP), now.minus(LONGEST_LOOK_BACK)))));
        }
        ended.sort(Comparator.comparing(SlurmJob::submitted));
        details.learn(Stream.concat(listed.stream(), ended.stream()).toList(), ids);
        List<SlurmJob> all = new ArrayList<>();
        for (SlurmJob job : Stream.concat(listed.stream(), ended.stream()).toList()) {
            all.add(details.addTo(job));
        }
        List<SlurmJob> neverRan = tasks.update(all, !absent, now);
        all.replaceAll(tasks::addTo);
        Map<String, SlurmJob> queue = new LinkedHashMap<>();
        all.subList(0, listed.size()).forEach(job -> queue.put(job.id(), job));
        return Optional.of(new QueueSnapshot(now, queue, all.subList(listed.size(), all.size()), neverRan, hooked));
    }

    private List<HookQueue.Item> hooked() {
        try {
            return hookFolder == null ? List.of() : HookQueue.read(hookFolder, notices);
        } catch (IOException e) {
            notices.accept("Cannot read the hook's folder " + hookFolder + ": " + IoFailures.of(e) + ".");
            return List.of();
        }
    }

    private List<SlurmJob> accounted(Instant since) throws InterruptedException {
        try {
            return scheduler.endedSince(since);
        } catch (IOException e) {
            if (hookFolder == null) {
                notices.accept("Jobs that Slurm has forgotten cannot be looked up (" + IoFailures.of(e)
                        + "). The completion hook and --hook-dir would record them.");
            }
            return List.of();
        }
    }
}
