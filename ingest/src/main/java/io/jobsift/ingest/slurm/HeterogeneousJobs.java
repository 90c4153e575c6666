package io.jobsift.ingest.slurm;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.SchedulerState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one job of the components of a heterogeneous job. Only its leader has a script and output. */
final class HeterogeneousJobs {
    private HeterogeneousJobs() {}

    /** A component without its leader is left out. */
    static List<SlurmJob> merge(List<SlurmJob> jobs) {
        Map<String, List<SlurmJob>> components =
                jobs.stream().filter(HeterogeneousJobs::isComponent).collect(Collectors.groupingBy(SlurmJob::id));
        List<SlurmJob> merged = new ArrayList<>();
        for (SlurmJob job : jobs) {
            if (!isComponent(job)) {
                SlurmJob whole = job;
                for (SlurmJob component : components.getOrDefault(job.id(), List.of())) {
                    // The components of one attempt are submitted within moments of each other.
                    if (Duration.between(job.submitted(), component.submitted())
                                    .abs()
                                    .toSeconds()
                            <= 2) {
                        whole = join(whole, component);
                    }
                }
                merged.add(whole);
            }
        }
        return merged;
    }

    private static boolean isComponent(SlurmJob job) {
        return !job.id().equals(job.rawId())
                && job.task().isEmpty()
                && job.info().arrayTasks() == null;
    }

    private static SlurmJob join(SlurmJob leader, SlurmJob component) {
        JobInfo own = leader.info();
        JobInfo other = component.info();
        JobInfo info = own.updatedBy(new JobInfo(
                null,
                Stream.concat(own.hosts().stream(), other.hosts().stream())
                        .distinct()
                        .toList(),
                own.size() == null || other.size() == null ? null : own.size() + other.size(),
                null,
                null,
                sum(own.memoryLimitBytes(), other.memoryLimitBytes()),
                null,
                null));
        List<String> rawIds = Stream.concat(leader.output().components().stream(), Stream.of(component.rawId()))
                .toList();
        SlurmJob whole = leader.with(info, leader.output().withComponents(rawIds));
        Ending ending = leader.ending();
        Ending part = component.ending();
        if (ending == null || part == null) {
            return ending == null ? whole : whole.with(SchedulerState.Kind.COMPLETING.state(), null);
        }
        SchedulerState state =
                leader.state().kind() == SchedulerState.Kind.COMPLETED ? component.state() : leader.state();
        return whole.with(
                state,
                new Ending(
                        ending.exitCode(),
                        ending.signal(),
                        state,
                        ending.time(),
                        Stream.concat(ending.failedSteps().stream(), part.failedSteps().stream())
                                .distinct()
                                .toList(),
                        sum(ending.peakMemoryBytes(), part.peakMemoryBytes())));
    }

    private static @Nullable Long sum(@Nullable Long one, @Nullable Long other) {
        return one == null ? other : other == null ? one : Long.valueOf(one + other);
    }
}
