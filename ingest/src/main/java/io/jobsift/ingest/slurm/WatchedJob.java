package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.tail.JobFiles;
import io.jobsift.ingest.tail.JobTraits;
import io.jobsift.ingest.tail.PollScheduler;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One attempt of a Slurm job, from the first sight of it until its files are read to the end. */
final class WatchedJob implements AutoCloseable {
    /** How far a file server's clock may differ from the controller's. */
    private static final Duration SKEW = Duration.ofSeconds(2);

    /** Processes print while they are being killed, after the recorded end; much later, it is another job. */
    private static final Duration LAST_WORDS = Duration.ofMinutes(5);

    private static final int MOST_LAST_POLLS = 20;

    private final JobFiles files;
    private final FileAccess access;
    private SlurmJob job;
    private @Nullable Ending ending;
    private boolean mayRead;
    private int lastPolls;

    WatchedJob(Shipper shipper, CheckpointStore checkpoints, JobId id, SlurmJob job) throws IOException {
        this.job = job;
        this.access = new OwnedFiles(job.uid());
        this.files = JobFiles.open(shipper, checkpoints, id, new JobTraits(job.info(), null, null), access);
    }

    SlurmJob job() {
        return job;
    }

    boolean isEnding() {
        return ending != null;
    }

    boolean isOver() {
        return files.ending() != null;
    }

    int sources() {
        return files.sources();
    }

    /** Slurm has just shown this attempt alive, so new content in its files is its own and not a later attempt's. */
    void stillRuns(SlurmJob now) {
        job = now;
        mayRead = true;
        files.describe(now.info());
        files.poll();
        admit(true);
    }

    /** @param superseded a later attempt has started, and writes to the same files */
    void ended(Ending how, boolean superseded) {
        ending = how;
        files.describe(job.info());
        Instant limit = how.time() == null ? Instant.MAX : how.time().plus(LAST_WORDS);
        boolean reused = outputs().stream()
                .anyMatch(path -> modified(path).filter(limit::isBefore).isPresent());
        mayRead = !superseded && !reused;
        if (mayRead) {
            files.distrustCaches();
        } else {
            files.miss("A later run wrote to the job's output before it was read to the end.");
        }
    }

    void miss(String note) {
        files.miss(note);
    }

    PollScheduler.Activity poll() {
        if (ending != null) {
            return finish(ending);
        }
        if (!mayRead) {
            return PollScheduler.Activity.QUIET;
        }
        boolean changed = files.poll();
        if (!admit(false) && !changed) {
            return PollScheduler.Activity.QUIET;
        }
        return files.isBehind() ? PollScheduler.Activity.BEHIND : PollScheduler.Activity.CHANGED;
    }

    private PollScheduler.Activity finish(Ending how) {
        if (mayRead) {
            long before = files.length();
            files.poll();
            admit(true);
            lastPolls = files.length() > before || !files.hasRoom() ? 0 : lastPolls + 1;
            if (files.isBehind() && lastPolls < MOST_LAST_POLLS) {
                return PollScheduler.Activity.BEHIND;
            }
            noteUnread();
        }
        files.end(how);
        return PollScheduler.Activity.QUIET;
    }

    /** Slurm shows a job as running before it empties the output file, so what is older than the start is not read. */
    private boolean admit(boolean confirmed) {
        if (confirmed) {
            outputs().forEach(path -> files.watch(NamedFile.of(path)));
        }
        boolean admitted = false;
        for (NamedFile file : files.newcomers()) {
            if ((confirmed || !files.knows(file.path())) && !isStale(file.path())) {
                admitted |= files.admit(file, false);
            }
        }
        return admitted;
    }

    private boolean isStale(Path path) {
        Instant started = requireNonNullElse(job.info().started(), Instant.EPOCH);
        return modified(path).filter(started.minus(SKEW)::isAfter).isPresent();
    }

    private Optional<Instant> modified(Path path) {
        try {
            return Optional.of(access.stat(path).modified());
        } catch (IOException reportedWhenOpened) {
            return Optional.empty();
        }
    }

    private void noteUnread() {
        List<Path> outputs = outputs();
        if (outputs.isEmpty()) {
            files.miss("The job's output went to no file, so none of it was read.");
        }
        for (Path path : outputs) {
            if (!files.knows(NamedFile.of(path).path())) {
                if (!Files.exists(path)) {
                    files.miss("The output file " + path + " was not found.");
                } else if (isStale(path)) {
                    files.miss(path + " was last written before the job started, so it was not read.");
                }
            }
        }
    }

    private List<Path> outputs() {
        try {
            return OutputFiles.of(job);
        } catch (InvalidPathException e) {
            return List.of();
        }
    }

    @Override
    public void close() {
        files.close();
    }
}
