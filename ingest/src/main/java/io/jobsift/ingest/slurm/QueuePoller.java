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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks Slurm, on a thread of its own, so that a slow controller does not hold up the reading of files. */
final class QueuePoller {
    /** The controller forgets a job after MinJobAge, which is five minutes unless a site changes it. */
    private static final Duration LONG_ABSENCE = Duration.ofSeconds(60);

    private static final Duration OVERLAP = Duration.ofMinutes(5);
    private static final Duration LONGEST_LOOK_BACK = Duration.ofDays(3);

    private final Scheduler scheduler;
    private final @Nullable Path hookFolder;
    private final Clock clock;
    private final Consumer<String> notices;

    QueuePoller(Scheduler scheduler, @Nullable Path hookFolder, Clock clock, Consumer<String> notices) {
        this.scheduler = scheduler;
        this.hookFolder = hookFolder;
        this.clock = clock;
        this.notices = notices;
    }

    /** Accounting is asked only if the controller may have forgotten a job. Empty if the controller is away. */
    Optional<QueueSnapshot> survey(@Nullable Instant last, List<SlurmJob> watched) throws InterruptedException {
        Instant now = clock.instant();
        // The hook's files are read first, so that the controller's answer is never older than they are.
        List<HookQueue.Item> hooked = hooked();
        Map<String, SlurmJob> queue = new LinkedHashMap<>();
        try {
            scheduler.queue().forEach(job -> queue.put(job.id(), job));
        } catch (IOException e) {
            notices.accept("Cannot ask Slurm (" + IoFailures.of(e) + "). Trying again.");
            return Optional.empty();
        }
        List<SlurmJob> ended =
                new ArrayList<>(hooked.stream().map(HookQueue.Item::job).toList());
        boolean forgotten = watched.stream().anyMatch(job -> !queue.containsKey(job.id()));
        if (last != null && (forgotten || now.isAfter(last.plus(LONG_ABSENCE)))) {
            ended.addAll(accounted(Collections.max(List.of(last.minus(OVERLAP), now.minus(LONGEST_LOOK_BACK)))));
        }
        ended.sort(Comparator.comparing(SlurmJob::submitted));
        return Optional.of(new QueueSnapshot(now, queue, ended, hooked));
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
