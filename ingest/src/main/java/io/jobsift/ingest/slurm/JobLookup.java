package io.jobsift.ingest.slurm;

import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.logs.Unpacker;
import io.jobsift.schemas.ArrayTasks;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds one job or array through Slurm's tools, for whoever judges it without a pipeline. It is thread-safe. */
public final class JobLookup {
    static final String NO_OUTPUT = "The job's output went to no file, so none of it was read.";

    private static final Pattern ID = Pattern.compile("\\d{1,9}(?:_\\d{1,9})?");

    /** Ids wrap and logs travel between clusters, so a record counts only if the file was written about then. */
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(10);

    private final SlurmTools slurm = new SlurmTools();

    /** Set when sacct is absent or does not answer, so that hundreds of files do not each wait for it. */
    private boolean withoutAccounting;

    /**
     * The latest attempt of a job or a task.
     *
     * @param missing in words, which of its output cannot be read
     */
    public record Found(SlurmJob job, List<Path> logs, List<String> missing) {
        /** What reports call a log: its path below the job's folder, if it lies there. */
        public String nameOf(Path log) {
            String folder = job.output().workDir() + "/";
            return log.toString().startsWith(folder) ? log.toString().substring(folder.length()) : log.toString();
        }
    }

    /**
     * @param any the job, or one of the array's tasks
     * @param tasks null unless it is an array; tasks that still wait are among them and not among {@code jobs}
     */
    public record Answer(
            String cluster,
            SlurmJob any,
            List<Found> jobs,
            @Nullable ArrayTasks tasks) {}

    static String nothingIn(Path output) {
        return "Nothing of the job was read: it printed nothing to " + output + ", and no other log of it was found.";
    }

    /** What accounting says of the attempt of a job that wrote a file at this time. */
    public synchronized Optional<SlurmJob> attemptAt(String id, Instant written) throws InterruptedException {
        try {
            return (withoutAccounting ? List.<AccountingFormat.Attempt>of() : slurm.accounted(List.of(id)))
                    .stream()
                            .map(AccountingFormat.Attempt::job)
                            .filter(job -> job.id().equals(id) && !job.started().isAfter(written.plus(CLOCK_SLACK)))
                            .filter(job -> !RunTime.lastWrite(job).isBefore(written.minus(CLOCK_SLACK)))
                            .reduce((_earlier, later) -> later);
        } catch (IOException e) {
            withoutAccounting = true;
            return Optional.empty();
        }
    }

    /** Throws with a sentence for the user if the id is malformed, or Slurm does not answer or know it. */
    public synchronized Answer find(String id) throws IOException, InterruptedException {
        if (!ID.matcher(id).matches()) {
            throw new IOException(
                    "A Slurm job's id looks like 4711, or 4711_3 for a task of an array, and not like " + id + ".");
        }
        String cluster;
        try {
            cluster = slurm.cluster();
        } catch (IOException e) {
            throw new IOException(
                    "Cannot ask Slurm (" + IoFailures.of(e)
                            + "). Run this where squeue works, or name the job's files.",
                    e);
        }
        Map<String, SlurmJob> latest = new LinkedHashMap<>();
        Set<String> listed = new HashSet<>();
        List<String> refusals = new ArrayList<>();
        try {
            slurm.accounted(List.of(id))
                    .forEach(attempt -> latest.merge(attempt.job().id(), attempt.job(), JobLookup::later));
        } catch (IOException e) {
            refusals.add(IoFailures.of(e));
        }
        // Accounting may still show as waiting what has started since.
        Optional<SlurmJob> waiting =
                Optional.ofNullable(latest.get(id)).filter(job -> job.info().arrayTasks() != null);
        try {
            for (SlurmJob job : slurm.queued(id)) {
                latest.put(job.id(), job);
                listed.add(job.id());
            }
        } catch (IOException forgotten) {
            refusals.add(IoFailures.of(forgotten));
        }
        if (!listed.isEmpty()
                && !listed.contains(id)
                && waiting.filter(job -> job.ending() == null).isPresent()) {
            latest.remove(id);
        }
        if (latest.isEmpty()) {
            throw new IOException(
                    "Slurm knows no job " + id + (refusals.isEmpty() ? "" : " (" + String.join("; ", refusals) + ")")
                            + ". Name its files instead.");
        }
        return answer(cluster, id, List.copyOf(latest.values()), listed);
    }

    private static SlurmJob later(SlurmJob one, SlurmJob other) {
        return other.submitted().isBefore(one.submitted()) ? one : other;
    }

    private Answer answer(String cluster, String id, List<SlurmJob> shown, Set<String> listed)
            throws InterruptedException {
        JobDetails details = new JobDetails(slurm, Clock.systemUTC());
        details.learn(shown, listed);
        List<SlurmJob> jobs = new ArrayList<>();
        for (SlurmJob job : shown) {
            jobs.add(details.addTo(job));
        }
        KnownTasks tasks = new KnownTasks();
        List<SlurmJob> neverRan = tasks.update(jobs, false, Instant.now());
        Set<String> cancelled = neverRan.stream().map(SlurmJob::id).collect(Collectors.toSet());
        ClusterOutputs outputs = new ClusterOutputs(Map.of());
        outputs.update(jobs, Instant.now());
        List<Found> found = Stream.concat(
                        jobs.stream().filter(job -> job.info().arrayTasks() == null && !cancelled.contains(job.id())),
                        neverRan.stream())
                .map(job -> logs(job, outputs))
                .toList();
        SlurmJob any = tasks.addTo(jobs.get(0));
        ArrayTasks known = any.submissionId().equals(id) ? any.info().arrayTasks() : null;
        return new Answer(cluster, any, found.isEmpty() && known == null ? List.of(logs(any, outputs)) : found, known);
    }

    private static Found logs(SlurmJob job, ClusterOutputs outputs) {
        if (!job.hasRun() && !job.isCompleting()) {
            return new Found(
                    job, List.of(), job.ending() == null ? List.of("The job has not started yet.") : List.of());
        }
        OwnedFiles access = outputs.access(job);
        List<OutputFile> files = outputs.of(job);
        List<Path> logs = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        long bytes = 0;
        for (OutputFile file : files) {
            RunTime.Written written = RunTime.of(job, file, access);
            RunTime.whyUnread(file, written).ifPresent(missing::add);
            if (written != RunTime.Written.DURING) {
                continue;
            }
            try (OpenFile open = access.open(file.path())) {
                if (file.isPromised() || !Unpacker.isBinary(open.stream())) {
                    logs.add(file.path());
                    bytes += open.size();
                }
            } catch (IOException e) {
                missing.add(Unpacker.notRead(file.path().toString(), IoFailures.of(e)));
            }
            boolean shared = outputs.rivals(job, file).findAny().isPresent()
                    || (!file.exclusive() && file.mode() == WriteMode.APPENDS);
            if (shared && file.isPromised()) {
                missing.add(
                        file.path()
                                + " may be shared with other jobs, so not all of its lines need be this one's. Put %j into its name.");
            }
        }
        Optional<OutputFile> declared = files.stream()
                .filter(file -> file.basis() == OutputFile.Basis.DECLARED)
                .findFirst();
        if (declared.isEmpty()) {
            missing.add(NO_OUTPUT);
        } else if (bytes == 0 && missing.isEmpty() && job.ending() != null) {
            missing.add(nothingIn(declared.get().path()));
        }
        return new Found(job, logs, missing);
    }
}
