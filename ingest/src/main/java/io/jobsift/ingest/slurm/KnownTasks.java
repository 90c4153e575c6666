package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tasks of each array that Slurm has shown, for as long as it shows any of them. */
final class KnownTasks {
    private final Map<String, Tasks> arrays = new HashMap<>();

    private static final class Tasks {
        private final BitSet known = new BitSet();

        /** Those that have run, or whose cancellation was reported. */
        private final BitSet settled = new BitSet();

        private ArrayTasks text = new ArrayTasks("");
    }

    /**
     * Takes in one round's jobs, and returns the tasks that turn out to have been cancelled before they ran. They are
     * left out for an array of which nothing has run.
     *
     * @param unbroken whether a task cannot have run and been forgotten since the last round
     */
    List<SlurmJob> update(List<SlurmJob> jobs, boolean unbroken, Instant now) {
        Map<String, List<SlurmJob>> shown = jobs.stream()
                .filter(job -> job.task().isPresent() || job.info().arrayTasks() != null)
                .collect(Collectors.groupingBy(SlurmJob::submissionId));
        arrays.keySet().retainAll(shown.keySet());
        List<SlurmJob> cancelled = new ArrayList<>();
        shown.forEach((array, rows) -> {
            Tasks tasks = arrays.computeIfAbsent(array, _array -> new Tasks());
            BitSet gone = unbroken ? (BitSet) tasks.known.clone() : new BitSet();
            int before = tasks.known.cardinality();
            rows.forEach(row -> take(row, tasks, gone));
            if (tasks.known.cardinality() > before) {
                tasks.text = ArrayTasks.of(tasks.known);
            }
            gone.andNot(tasks.settled);
            if (!tasks.settled.isEmpty()) {
                gone.stream()
                        .forEach(index ->
                                cancelled.add(neverRan(rows.get(0), new ArrayTask(array, index), tasks.text, now)));
                tasks.settled.or(gone);
            }
        });
        return cancelled;
    }

    private static void take(SlurmJob row, Tasks tasks, BitSet gone) {
        ArrayTasks waiting = row.info().arrayTasks();
        Optional<ArrayTask> task = row.task();
        IntStream indices =
                task.isPresent() ? IntStream.of(task.get().index()) : requireNonNull(waiting).indices().stream();
        boolean ran = row.hasRun();
        indices.forEach(index -> {
            tasks.known.set(index);
            gone.set(index, row.ending() != null);
            if (ran) {
                tasks.settled.set(index);
            }
        });
    }

    private static SlurmJob neverRan(SlurmJob sibling, ArrayTask task, ArrayTasks all, Instant now) {
        SchedulerState state = SchedulerState.Kind.CANCELLED.state();
        JobInfo info = new JobInfo(
                sibling.info().name(),
                List.of(),
                null,
                null,
                null,
                null,
                sibling.info().mailUser(),
                all);
        return new SlurmJob(
                task.job(),
                task.array(),
                sibling.submitted(),
                0,
                state,
                sibling.uid(),
                sibling.user(),
                info,
                sibling.output(),
                new Ending(null, null, state, now));
    }

    /** A task with all the known tasks of its array; any other job as it is. */
    SlurmJob addTo(SlurmJob job) {
        Tasks tasks = arrays.get(job.submissionId());
        return tasks == null
                ? job
                : job.with(
                        job.info().updatedBy(new JobInfo(null, List.of(), null, null, null, null, null, tasks.text)),
                        job.output());
    }
}
