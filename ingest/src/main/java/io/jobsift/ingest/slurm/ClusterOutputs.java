package io.jobsift.ingest.slurm;

import io.jobsift.ingest.file.FolderCache;
import io.jobsift.ingest.file.FolderListing;
import io.jobsift.schemas.SchedulerState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which jobs write to which files, and how the files that several jobs could share have grown. */
final class ClusterOutputs {
    /** A later job may append to any of them, so the latest are remembered after their jobs. */
    private static final int MOST_IDLE_HISTORIES = 2000;

    /** All tasks of a large array may name one file. Each is compared with the surest and latest of the others. */
    private static final int MOST_WRITERS = 100;

    private static final Comparator<Writer> MOST_TELLING_FIRST = Comparator.comparing(
                    (Writer writer) -> !writer.file().isCertain())
            .thenComparing(writer -> RunTime.lastWrite(writer.job()), Comparator.reverseOrder())
            .thenComparing(writer -> !writer.job().hasRun());

    record Writer(SlurmJob job, OutputFile file) {}

    private final FolderCache folders = new FolderCache();
    private final Map<Path, FolderListing> listings = new HashMap<>();
    private final Map<Path, List<Writer>> writers = new HashMap<>();
    private final Map<Path, SizeHistory> histories = new LinkedHashMap<>(16, 0.75f, true);

    ClusterOutputs(Map<String, SizeHistory.Sample> stored) {
        stored.forEach((path, sample) -> histories.put(Path.of(path), new SizeHistory(Path.of(path), sample)));
    }

    /** Begins a round with all jobs that are known, each once. */
    void update(Collection<SlurmJob> jobs, Instant now) {
        listings.clear();
        writers.clear();
        for (SlurmJob job : jobs) {
            if (job.hasRun() || job.ending() == null) {
                OutputFiles.named(job)
                        .forEach(file -> writers.computeIfAbsent(file.path(), _path -> new ArrayList<>(1))
                                .add(new Writer(job, file)));
            }
        }
        writers.replaceAll((_path, all) -> all.size() > MOST_WRITERS
                ? all.stream().sorted(MOST_TELLING_FIRST).limit(MOST_WRITERS).toList()
                : all);
        // What a waiting job's file holds now is not that job's.
        writers.forEach((path, all) -> all.stream()
                .filter(writer -> writer.job().state().kind() == SchedulerState.Kind.PENDING)
                .filter(writer -> !writer.file().exclusive() && writer.file().mode() != WriteMode.TRUNCATES)
                .findFirst()
                .filter(_writer -> Files.exists(path))
                .ifPresent(writer -> history(path).observe(access(writer.job()), now, false)));
        Iterator<Path> oldest = histories.keySet().iterator();
        for (int excess = histories.size() - writers.size() - MOST_IDLE_HISTORIES; excess > 0; excess--) {
            oldest.next();
            oldest.remove();
        }
    }

    OwnedFiles access(SlurmJob job) {
        return new OwnedFiles(job.uid(), folders);
    }

    /** The job's files, but for those that are more surely another job's. Each folder is listed once in a round. */
    List<OutputFile> of(SlurmJob job) {
        return OutputFiles.all(job, folder -> listings.computeIfAbsent(folder, folders::list)).stream()
                .filter(file ->
                        file.isCertain() || others(job, file.path()).noneMatch(other -> outranks(other, job, file)))
                .toList();
    }

    /** A job that only names a log may be reading what another writes at the same time. */
    private static boolean outranks(Writer other, SlurmJob job, OutputFile file) {
        boolean surer = other.file().isCertain()
                || (file.basis() == OutputFile.Basis.ID_IN_NAME && other.file().basis() != file.basis());
        return surer && other.job().hasRun() && RunTime.lastWrite(other.job()).isAfter(job.started());
    }

    /** Only its owner's files are read for a job, so only that user's other jobs matter. */
    private Stream<Writer> others(SlurmJob job, Path path) {
        return writers.getOrDefault(path, List.of()).stream()
                .filter(other ->
                        other.job().uid() == job.uid() && !other.job().id().equals(job.id()));
    }

    /** The other jobs that write to a file of this one, or will. Those that only name it count if this one does too. */
    Stream<Writer> rivals(SlurmJob job, OutputFile file) {
        return file.exclusive()
                ? Stream.empty()
                : others(job, file.path()).filter(other -> other.file().isCertain() || !file.isCertain());
    }

    SizeHistory history(Path path) {
        return histories.computeIfAbsent(path, _path -> new SizeHistory(path, null));
    }

    Map<String, SizeHistory.Sample> toStore() {
        Map<String, SizeHistory.Sample> stored = new LinkedHashMap<>();
        histories.forEach((path, history) -> history.last().ifPresent(sample -> stored.put(path.toString(), sample)));
        return stored;
    }
}
